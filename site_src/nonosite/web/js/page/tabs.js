// Opens Material's content tabs: those chosen on other pages, then the one that the address names.

{
  const chosen = /** @type {any} */ (globalThis).__md_get("__tabs") ?? [];
  for (const name of [...chosen].reverse()) {
    for (const label of document.querySelectorAll(".tabbed-labels label")) {
      if (label.textContent?.trim() === name) /** @type {any} */ (label).control.checked = true;
    }
  }
  const named = /** @type {any} */ (document.getElementById(location.hash.slice(1)));
  if (named?.name?.startsWith("__tabbed_")) named.checked = true;
}

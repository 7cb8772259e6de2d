// The language switch keeps the page as it stands, and a first visit is offered the browser's language.

import { language } from "../lib/site.js";
import { Slot } from "../store/storage.js";

/** @type {Slot<{version: 1}>} Holds a value once the visitor has answered, or has used the switch. */
const decided = new Slot("nono:language-offer", (value) => value.version === 1);
const decide = () => decided.write({ version: 1 });

/**
 * A twin's address with this page's state. Offline, a dated page's links are the shell's.
 * @param {string} href
 */
function withState(href) {
  const url = new URL(href);
  const day = location.pathname.match(/\/daily\/\d{4}-\d\d-\d\d\//)?.[0];
  if (day) url.pathname = url.pathname.replace("/daily/day/", day);
  return Object.assign(url, { search: location.search, hash: location.hash }).href;
}

for (const type of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(type, (event) => {
    const target = /** @type {Element} */ (event.target);
    const twin = target.closest(":is(header, .nono-toast) a[hreflang]");
    if (twin instanceof HTMLAnchorElement) {
      twin.href = withState(twin.href);
      if (type === "click") decide();
    }
    const menu = document.querySelector(".nono-languages[open]");
    if (type !== "focusin" && !menu?.contains(target)) menu?.removeAttribute("open");
  });
}

const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.split("-")[0]])
  .map((code) => document.querySelector(`link[hreflang="${code}"]`))
  .find((twin) => twin instanceof HTMLLinkElement);
if (preferred && preferred.hreflang !== language() && !decided.read()) {
  import("./language-offer.js")
    .then(({ offerLanguage }) =>
      offerLanguage(preferred.hreflang, withState(preferred.href), decide),
    )
    .catch(console.warn);
}

// What Material's inline scripts do, as a file. It is no module, so it runs before the first paint.

{
  const scope = new URL(document.currentScript?.dataset.scope ?? "", location.href);

  /** @type {(key: string, storage?: Storage, base?: URL) => any} */
  const get = (key, storage, base = scope) => {
    try {
      return JSON.parse((storage ?? localStorage).getItem(`${base.pathname}.${key}`) ?? "null");
    } catch {
      return null; // Storage is blocked.
    }
  };

  /** @type {(key: string, value: unknown, storage?: Storage, base?: URL) => void} */
  const set = (key, value, storage, base = scope) => {
    try {
      (storage ?? localStorage).setItem(`${base.pathname}.${key}`, JSON.stringify(value));
    } catch {}
  };

  /** @param {string} text */
  const hash = (text) => [...text].reduce((sum, char) => (sum << 5) - sum + char.charCodeAt(0), 0);

  Object.assign(globalThis, { __md_scope: scope, __md_get: get, __md_set: set, __md_hash: hash });

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  // Light or dark is settled as soon as the header has been read.
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".md-container")) return;
    observer.disconnect();
    const options = all("[data-md-color-media]").map((option) => option.dataset);
    const isAutomatic = (/** @type {string=} */ media) => media === "(prefers-color-scheme)";
    const chosen = options[get("__palette")?.index];
    const option =
      chosen && !isAutomatic(chosen.mdColorMedia)
        ? chosen
        : options.find(({ mdColorMedia: m = "" }) => !isAutomatic(m) && matchMedia(m).matches);
    if (option) document.body.dataset.mdColorScheme = option.mdColorScheme;
  }).observe(document, { childList: true, subtree: true });
}

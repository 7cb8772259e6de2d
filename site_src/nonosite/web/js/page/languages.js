// The language switch keeps the page as it stands, and a first visit is offered the browser's language.

import { language, site } from "../lib/site.js";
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

// Material takes each `alternate` link for the root of another site: it would ask there for a
// sitemap, and redirect clicks. It looks once, when the document is ready, so they hide until then.
for (const link of document.querySelectorAll("link[hreflang]")) {
  link.setAttribute("rel", "");
  addEventListener("DOMContentLoaded", () => link.setAttribute("rel", "alternate"));
}

const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.split("-")[0]])
  .find((code) => code in site.offers);
const twin = preferred && document.querySelector(`link[hreflang="${preferred}"]`);
if (twin instanceof HTMLLinkElement && preferred && preferred !== language() && !decided.read()) {
  const words = { ...site.offers[preferred], lang: preferred };
  import("../lib/toast.js").then(
    ({ offer }) => offer(words, withState(twin.href), decide),
    console.warn,
  );
}

// What the build knows about this site. Its module for the page's language calls `configure`
// before any element's module runs, with the messages, icons and pages that those modules name.

/**
 * @typedef {object} Site
 * @property {string} language
 * @property {string} formats the locale that dates and numbers follow
 * @property {string} prefix this language's folder, "" for the one at the root
 * @property {Record<string, string>} pages addresses by page name, below the prefix
 * @property {Record<string, string>} lessons addresses by technique, below the prefix
 * @property {Record<string, string | Record<string, string>>} messages
 * @property {Record<string, string>} icons SVG paths by name
 * @property {string[]} sheets the style sheets that the page came with
 * @property {Record<string, number>} python sizes of the runtime's files by name
 * @property {number} hintFiles how many files the recorded hints are spread over
 */

export const site = /** @type {Site} */ ({});

/** @param {Site} values */
export function configure(values) {
  Object.assign(site, values);
}

export const language = () => site.language;

/** @param {string} path from the site's root; this file is in assets/nono/VERSION/js/lib/ */
export const siteUrl = (path) => new URL(`../../../../../${path}`, import.meta.url).href;

/** @param {string | undefined} address */
const inLanguage = (address) => (address === undefined ? null : siteUrl(site.prefix + address));

/** @param {string} name such as "play"; gives null when the site lacks that page */
export const link = (name) => inLanguage(site.pages[name]);

/**
 * A day's own page, or `daily/` with the date for a day that the build wrote no page for.
 * @param {string} day
 * @param {DOMStringMap} built the `first` and the `last` day that have pages
 */
export function dayLink(day, { first = "", last = "" }) {
  const hasPage = first <= day && day <= last;
  const daily = link("daily") ?? "";
  // It ends in a slash or in `index.html`, and so must the day's.
  return hasPage ? daily.replace(/[^/]*$/, `${day}/$&`) : `${daily}?date=${day}`;
}

/** @param {string} technique */
export const lessonLink = (technique) => inLanguage(site.lessons[technique]);

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * One of the build's data files. A failure is not remembered, so asking again tries again.
 * @param {string} name
 */
export function loadData(name) {
  let data = loaded.get(name);
  if (!data) {
    // Data changes under its name, so that a new puzzle does not change every page.
    const url = siteUrl(`assets/nono-data/${import.meta.url.split("/").at(-4)}/${name}.json`);
    data = fetch(url, { cache: "no-cache" }).then((reply) => reply.json());
    data.catch(() => loaded.delete(name));
    loaded.set(name, data);
  }
  return data;
}

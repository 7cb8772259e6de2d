// The service worker. The build puts `const BUILD = …` in front of it.
//
// Files are stored under the hash of their content, so a new build fetches only what changed.
// Scripts live in a folder named for their build, so a page can never load another build's.

/**
 * @typedef {[hash: string, group: string, usesCode: boolean]} Entry
 * @typedef {Record<string, Entry>} Files
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{code: string, files: Files}} */
// @ts-expect-error: BUILD is written by the build.
const { code, files } = BUILD;

const { scope } = worker.registration;
const DATED_PAGE = /(?<=^|\/)daily\/\d{4}-\d\d-\d\d\/index\.html$/;
const NAMED_BY_CONTENT = /^assets\/(nono\/(?!app\/)[^/]+\/|.*\.[0-9a-f]{8}\.min\.)/;
const AT_ONCE = 4;

const openCache = () => caches.open(`nono-site:${scope}`);
/** @param {string} name */
const keyOf = (name) => `${scope}.stored/${name}`;

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Promise<Value>}
 */
async function recall(name, otherwise) {
  return (await (await openCache()).match(keyOf(name)))?.json() ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
async function remember(name, value) {
  await (await openCache()).put(keyOf(name), new Response(JSON.stringify(value)));
}

/** @param {string} path */
async function download(path) {
  const [hash, , usesCode] = files[path];
  const address = path.split("/").map(encodeURIComponent).join("/");
  const reply = await fetch(scope + address.replace(/(?<=^|\/)index\.html$/, ""), {
    cache: NAMED_BY_CONTENT.test(path) ? "default" : "no-cache",
  });
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  const body = await reply.blob();
  // Hosts may add to a page, so its hash proves nothing; the scripts that it names do.
  if (usesCode && !(await body.text()).includes(code)) throw new Error(`${path}: another build's`);
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await (await openCache()).put(keyOf(hash), new Response(body, { headers }));
}

/** @param {string[]} groups */
async function missingFrom(groups) {
  const stored = new Set((await (await openCache()).keys()).map((request) => request.url));
  return Object.keys(files).filter((path) => {
    const [hash, group] = files[path];
    return groups.includes(group) && !stored.has(keyOf(hash));
  });
}

/** @param {string[]} groups */
async function store(groups) {
  const queue = await missingFrom(groups);
  const drain = async () => {
    for (let path = queue.pop(); path; path = queue.pop()) await download(path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

/**
 * @param {{language: string, python: boolean}} wish
 * @returns {Promise<boolean>} whether that language now works offline, Python included
 */
async function keepOffline({ language, python }) {
  const groups = ["all", language, ...(python ? ["python"] : [])];
  await store(groups);
  await remember("groups", [...new Set([...(await recall("groups", [])), ...groups])]);
  return (await missingFrom(["python"])).length === 0;
}

/** A tab that is still open may yet load the last build's scripts, so those stay for now. */
async function takeOver() {
  /** @type {Files} */
  const last = await recall("files", {});
  const leaving = Object.entries(last).filter(([path]) => NAMED_BY_CONTENT.test(path));
  const changed = leaving.some(([path]) => !(path in files));
  /** @type {Files} */
  const previous = changed ? Object.fromEntries(leaving) : await recall("previous", {});
  await remember("previous", previous);
  await remember("files", files);
  const hashes = [...Object.values(files), ...Object.values(previous)].map(([hash]) => hash);
  const kept = new Set([...hashes, "files", "previous", "groups"].map(keyOf));
  const cache = await openCache();
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {string} path */
async function stored(path) {
  /** @param {string} name */
  const listedIn = async (name) => (await recall(name, /** @type {Files} */ ({})))[path];
  // Requests arrive during `takeOver` too, while the last build's list is still under "files".
  const entry =
    files[path] ??
    (NAMED_BY_CONTENT.test(path) && ((await listedIn("files")) ?? (await listedIn("previous"))));
  return entry ? (await openCache()).match(keyOf(entry[0])) : null;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const page = path.replace(/(?<=^|\/)$/, "index.html");
  // One shell serves every day: it reads the date from its address.
  const found = await stored(page.replace(DATED_PAGE, "daily/day/index.html")).catch(() => null);
  if (found) return found;
  try {
    return await fetch(request);
  } catch (error) {
    // With the host gone, nobody else adds the slash that a typed address lacks.
    if (!(`${path}/index.html`.replace(DATED_PAGE, "daily/day/index.html") in files)) throw error;
    const url = new URL(request.url);
    url.pathname += "/";
    return Response.redirect(url);
  }
}

// A new build takes over only once it holds all that the old one did.
worker.addEventListener("install", (event) => {
  const stocked = recall("groups", []).then(store);
  event.waitUntil(stocked.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  const done = keepOffline(event.data).catch(() => false);
  event.waitUntil(done.then((complete) => event.ports[0].postMessage(complete)));
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).split(/[?#]/)[0];
  event.respondWith(answer(event.request, decodeURIComponent(path)));
});

// biome-ignore-all lint/correctness/noUnusedVariables: `offline.js` uses them.

// The service worker's store. The build writes `const BUILD = …`, this, and then `offline.js`.
//
// Files are stored under the hash of their content, so a new build fetches only what changed.
// Scripts live in a folder named for their build, so a page can never load another build's.

/**
 * @typedef {Record<string, [hash: string, group: string]>} Files
 * @typedef {object} Build
 * @property {string} code the folder of its scripts
 * @property {Files} files
 * @property {boolean} folderIndexes whether the host answers `a/` with `a/index.html`
 * @property {Record<string, {prefix: string, html: string}>} notStored a page for each language
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Build} */
// @ts-expect-error: BUILD is written by the build.
const { code, files, folderIndexes, notStored } = BUILD;

const { scope } = worker.registration;
const AT_ONCE = 4;
const RECORDS = ["files", "previous", "groups"];
// These tell how the bytes travelled, and not what they are.
const TRANSPORT_HEADERS = ["Content-Encoding", "Content-Length", "Transfer-Encoding", "Vary"];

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

/** @returns {Promise<(entry: Files[string]) => boolean>} */
async function storedNow() {
  const keys = new Set((await (await openCache()).keys()).map((request) => request.url));
  return ([hash]) => keys.has(keyOf(hash));
}

/** @param {string[]} groups */
async function missingFrom(groups) {
  const isStored = await storedNow();
  return Object.keys(files).filter((path) => {
    return groups.includes(files[path][1]) && !isStored(files[path]);
  });
}

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 */
async function isThisBuilds(path, body) {
  const [hash] = files[path];
  // Hosts may add to a page, so ours say which they are.
  if (path.endsWith(".html") && new TextDecoder().decode(body).includes(hash)) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(hash);
}

/**
 * Store a reply, if it is the file that this build lists.
 * @param {string} path
 * @param {Response} reply
 */
async function keep(path, reply) {
  const body = reply.ok && (await reply.arrayBuffer());
  if (!body || !(await isThisBuilds(path, body))) return false;
  const headers = new Headers(reply.headers);
  for (const name of TRANSPORT_HEADERS) headers.delete(name);
  await (await openCache()).put(keyOf(files[path][0]), new Response(body, { headers }));
  return true;
}

/** Rejects when the host cannot be reached at all. */
const reachHost = () => fetch(worker.location.href, { method: "HEAD", cache: "no-store" });

/**
 * A file that the host withholds, or serves wrongly, is left for another time.
 * @param {string} path
 */
async function download(path) {
  const name = folderIndexes ? path.replace(/(^|\/)index\.html$/, "$1") : path;
  const address = scope + name.split("/").map(encodeURIComponent).join("/");
  try {
    // The browser may have it from the page. If that is stale, the query gets past a CDN too.
    if (await keep(path, await fetch(address, { cache: "force-cache" }))) return;
    await keep(path, await fetch(`${address}?${files[path][0]}`, { cache: "no-store" }));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    await reachHost();
  }
}

/**
 * Rejects when the connection or the room runs out.
 * @param {string[]} groups
 */
async function store(groups) {
  const queue = await missingFrom(groups);
  const drain = async () => {
    for (let path = queue.pop(); path; path = queue.pop()) await download(path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain)).finally(() => queue.splice(0));
}

/**
 * Delete all but this build's files, and these of earlier builds.
 * @param {Files} previous
 */
async function keepOnly(previous) {
  const hashes = [...Object.values(files), ...Object.values(previous)].map(([hash]) => hash);
  const kept = new Set([...hashes, ...RECORDS].map(keyOf));
  const cache = await openCache();
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  await remember("previous", previous);
  await remember("files", files);
}

/** What is still of use: the assets that an open tab may load, and stand-ins for missing files. */
async function stillOfUse() {
  const isStored = await storedNow();
  const last = await recall("files", /** @type {Files} */ ({}));
  const hasNewCode = !Object.keys(last).some((path) => path.startsWith(code));
  const older = hasNewCode ? {} : await recall("previous", /** @type {Files} */ ({}));
  const useful = [...Object.entries(older), ...Object.entries(last)].filter(([path, entry]) => {
    return isStored(entry) && (path in files ? !isStored(files[path]) : path.startsWith("assets/"));
  });
  return Object.fromEntries(useful);
}

/** @param {Files[string] | undefined} entry */
const copyOf = async (entry) => entry && (await openCache()).match(keyOf(entry[0]));

/** @param {string} path */
async function earlierCopy(path) {
  /** @param {string} name */
  const listedIn = async (name) => copyOf((await recall(name, /** @type {Files} */ ({})))[path]);
  // While a build takes over, the last one's list is still under "files".
  return (await listedIn("previous")) ?? listedIn("files");
}

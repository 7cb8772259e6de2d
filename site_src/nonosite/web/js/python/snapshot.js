// Python's memory just after start-up, kept on the device so that a return visit skips the work.
// It is only ever a short cut: when storage is blocked, full or damaged, Python starts as usual.

const FORMAT = 1;
// Two thirds of the memory is blank, so it is stored as the pages that are not.
const PAGE_WORDS = 16_384;
const WRITE_DELAY_MS = 300;

export class SnapshotStore {
  #cacheName;
  #key;

  /** @param {import("./download.js").Runtime} runtime */
  constructor({ base, files }) {
    // Several sites may share an origin, and each clears away only its own old snapshots.
    this.#cacheName = `nono-python ${base}`;
    this.#key = new URL(`snapshot-${FORMAT}?${Object.keys(files).sort()}`, base).href;
  }

  async usable() {
    try {
      await caches.open(this.#cacheName);
      return true;
    } catch {
      return false;
    }
  }

  /** @returns {Promise<Uint8Array | undefined>} */
  async load() {
    try {
      const stored = await caches.match(this.#key, { cacheName: this.#cacheName });
      return stored && unpacked(new Int32Array(await stored.arrayBuffer()));
    } catch {
      return undefined;
    }
  }

  /** @param {() => Uint8Array} take Called at once; the writing lets a waiting question go first. */
  async save(take) {
    try {
      const memory = take();
      await new Promise((resolve) => setTimeout(resolve, WRITE_DELAY_MS));
      const stored = packed(memory);
      release(memory);
      const cache = await caches.open(this.#cacheName);
      for (const old of await cache.keys()) await cache.delete(old);
      await cache.put(this.#key, new Response(stored));
      release(stored);
    } catch (error) {
      console.info("Python's snapshot was not stored:", error);
    }
  }
}

/**
 * Give a snapshot's megabytes back at once. An idle worker may never collect its garbage.
 *
 * @param {ArrayBufferView} memory
 */
export function release(memory) {
  /** @type {any} */ (memory.buffer).transfer?.(0);
}

/**
 * In 32-bit words: a checksum of the rest, the memory's length, then each page after its offset.
 *
 * @param {Uint8Array} memory
 */
function packed(memory) {
  const words = new Int32Array(memory.buffer);
  const offsets = [];
  for (let index = 0; index < words.length; index++) {
    if (words[index]) {
      const offset = index - (index % PAGE_WORDS);
      offsets.push(offset);
      index = offset + PAGE_WORDS - 1;
    }
  }
  const stored = new Int32Array(2 + offsets.length * (1 + PAGE_WORDS));
  offsets.forEach((offset, page) => {
    const at = 2 + page * (1 + PAGE_WORDS);
    stored[at] = offset;
    stored.set(words.subarray(offset, offset + PAGE_WORDS), at + 1);
  });
  stored[1] = words.length;
  stored[0] = checksum(stored);
  return stored;
}

/** @param {Int32Array} stored */
function unpacked(stored) {
  if (stored[0] !== checksum(stored)) return undefined;
  const words = new Int32Array(stored[1]);
  for (let at = 2; at < stored.length; at += 1 + PAGE_WORDS) {
    const offset = stored[at];
    const length = Math.min(PAGE_WORDS, words.length - offset);
    words.set(stored.subarray(at + 1, at + 1 + length), offset);
  }
  return new Uint8Array(words.buffer);
}

/**
 * FNV-1a over all words but the first: enough to notice damage, and quicker than a digest.
 *
 * @param {Int32Array} words
 */
function checksum(words) {
  let sum = words.length;
  for (let index = 1; index < words.length; index++) sum = Math.imul(sum ^ words[index], 16777619);
  return sum;
}

// Python's memory just after start-up, kept on the device so that a return visit skips the work.
// It is only ever a short cut: when storage is blocked, full or damaged, Python starts as usual.

const FORMAT = 1;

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
      if (!stored) return undefined;
      const memory = new Uint8Array(await stored.arrayBuffer());
      return checksum(memory) === stored.headers.get("Checksum") ? memory : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {() => Uint8Array<ArrayBuffer>} take Called at once; the writing comes later. */
  async save(take) {
    try {
      const memory = take();
      const cache = await caches.open(this.#cacheName);
      for (const old of await cache.keys()) await cache.delete(old);
      await cache.put(this.#key, new Response(memory, { headers: { Checksum: checksum(memory) } }));
    } catch (error) {
      console.info("Python's snapshot was not stored:", error);
    }
  }
}

/**
 * FNV-1a by words: enough to notice damage, and several times as quick as a digest.
 *
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer);
  let sum = words.length;
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], 16777619);
  return String(sum);
}

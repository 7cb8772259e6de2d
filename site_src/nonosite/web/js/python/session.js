// One worker, from its start to its end. It is asked one question at a time.

import { site, siteUrl } from "../lib/site.js";

/**
 * @typedef {{runtime: import("./download.js").Runtime, afresh: boolean}
 *   | {call: string, args: string}} Order
 * @typedef {{progress: number} | {restoring: true} | {ready: true} | {answer: string}
 *   | {crash: string, obstacle?: import("./obstacle.js").Obstacle}} Report
 */

// How long a start may show no progress. A slow link takes this long over one big script.
const STALL_MS = 90_000;

export class Session {
  alive = true;
  /** Whether the start got as far as using a snapshot. */
  restoring = false;
  #worker = spawn();
  #timer = 0;
  /** @type {{resolve: (answer: string) => void, reject: (error: Error) => void} | undefined} */
  #awaited;
  /** @type {(share: number) => void} */
  #onProgress = () => {};

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#end(event.message || "the worker's script did not load");
    };
  }

  /**
   * @param {boolean} afresh Distrust the stored snapshot.
   * @param {(share: number) => void} onProgress
   */
  start(afresh, onProgress) {
    this.#onProgress = onProgress;
    const runtime = { base: siteUrl("assets/nono/python/"), files: site.python };
    return this.#order({ runtime, afresh }, STALL_MS);
  }

  /**
   * Rejects, and ends the session, when the worker crashes or takes too long.
   *
   * @param {string} call
   * @param {string} args JSON
   * @param {number} timeout
   * @returns {Promise<string>} JSON
   */
  ask(call, args, timeout) {
    return this.#order({ call, args }, timeout);
  }

  /**
   * @param {Order} order
   * @param {number} timeout
   * @returns {Promise<string>}
   */
  #order(order, timeout) {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
      this.#worker.postMessage(order);
      this.#allow(timeout);
    });
  }

  /** @param {Report} report */
  #receive(report) {
    if ("crash" in report) {
      this.#end(report.crash, report.obstacle);
    } else if ("restoring" in report) {
      this.restoring = true;
    } else if ("progress" in report) {
      this.#allow(STALL_MS);
      this.#onProgress(report.progress);
    } else {
      clearTimeout(this.#timer);
      this.#awaited?.resolve("answer" in report ? report.answer : "");
    }
  }

  /** @param {number} timeout */
  #allow(timeout) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(`no answer in ${timeout} ms`), timeout);
  }

  /**
   * @param {string} reason
   * @param {import("./obstacle.js").Obstacle} [cause]
   */
  #end(reason, cause) {
    clearTimeout(this.#timer);
    this.alive = false;
    this.#worker.terminate();
    this.#awaited?.reject(new Error(reason, { cause }));
  }
}

function spawn() {
  const script = new URL("worker.js", import.meta.url);
  if (script.origin === globalThis.origin) return new Worker(script, { type: "module" });
  // A sandboxed frame has no origin, so it may start a worker only from a data: URL.
  const source = encodeURIComponent(`import ${JSON.stringify(script.href)};`);
  return new Worker(`data:text/javascript,${source}`, { type: "module" });
}

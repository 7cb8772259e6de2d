// Why Python cannot start here, when the connection is not to blame. Page and worker both look.

/** @typedef {"old-browser" | "turned-off" | "policy"} Obstacle */

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** @returns {Obstacle | undefined} */
export function browserObstacle() {
  if (typeof WebAssembly === "undefined") return "turned-off";
  if (typeof DecompressionStream === "undefined") return "old-browser";
}

/** A worker has a policy of its own, and only that one counts. @returns {Obstacle | undefined} */
export function workerObstacle() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    return browserObstacle() ?? "policy";
  }
}

// Why Python cannot start here, when the connection is not to blame.

/** @typedef {"old-browser" | "turned-off" | "policy"} Obstacle */

/** The worker looks for a policy's refusal itself. @returns {Obstacle | undefined} */
export function browserObstacle() {
  if (typeof WebAssembly === "undefined") return "turned-off";
  if (typeof DecompressionStream === "undefined") return "old-browser";
}

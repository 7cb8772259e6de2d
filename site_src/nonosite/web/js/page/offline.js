// Sets up offline play once the page is idle, so that none of it comes before a first stroke.

function hasWorkers() {
  try {
    return Boolean(navigator.serviceWorker);
  } catch {
    return false; // A sandboxed frame throws.
  }
}

if (hasWorkers()) {
  const begin = () => import("./keep-offline.js").then(({ start }) => start()).catch(console.warn);
  const whenIdle = () => (globalThis.requestIdleCallback ?? setTimeout)(begin);
  if (document.readyState === "complete") whenIdle();
  else addEventListener("load", whenIdle);
}

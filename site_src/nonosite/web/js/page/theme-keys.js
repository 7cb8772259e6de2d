// Material listens on the window, and takes these keys to turn the page or to search. A slip of
// the finger on one of our buttons must do neither.

const THEME_KEYS = /^[npfs,./]$/;

document.addEventListener("keydown", (event) => {
  const isOurs = (/** @type {EventTarget} */ each) =>
    each instanceof Element && each.localName.startsWith("nono-");
  if (THEME_KEYS.test(event.key) && event.composedPath().some(isOurs)) event.stopPropagation();
});

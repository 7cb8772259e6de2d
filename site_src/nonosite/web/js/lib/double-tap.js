// Where a button changes its job under the finger, the second half of a double tap must do nothing.

const DOUBLE_TAP_MS = 600;

/**
 * The buttons in `row` rest for a moment. They keep the keyboard's focus, as disabled ones would not.
 * @param {HTMLElement} row
 */
export function restAfterTap(row) {
  const controls = row.querySelectorAll("button, a");
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  row.addEventListener("click", swallow, true);
  for (const control of controls) control.ariaDisabled = "true";
  setTimeout(() => {
    row.removeEventListener("click", swallow, true);
    for (const control of controls) control.ariaDisabled = null;
  }, DOUBLE_TAP_MS);
}

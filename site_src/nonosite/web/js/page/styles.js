// Mends what a host or a browser does to our styles. It runs before any element's module.

// A strict Content-Security-Policy ignores `style` attributes, and lets a script set them.
for (const element of document.querySelectorAll('[class^="nono-"] [style]')) {
  const { style } = /** @type {HTMLElement} */ (element);
  if (!style.length) style.cssText = element.getAttribute("style") ?? "";
}

// Our look asks the browser not to darken it. One that does so anyway fails this.
const probe = document.head.appendChild(document.createElement("i"));
probe.style.cssText = "color-scheme:only light;color:Canvas";
if (!getComputedStyle(probe).color.includes("255")) import("./darkened.js");
probe.remove();

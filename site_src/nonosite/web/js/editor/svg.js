// Building SVG elements, as `h` does HTML ones.

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes those that are undefined are left out
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, `${value}`);
  }
  element.append(...children);
  return element;
}

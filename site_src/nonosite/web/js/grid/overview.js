// Tells the player what is out of view: a map in the corner, shade on each side that has more
// squares beyond it, and a sign on each clue that is cut short.

import { h } from "../lib/dom.js";

/** @param {import("./zoom.js").Zoom} zoom */
export function attachOverview(zoom) {
  const { view } = zoom;
  const { width, height } = view;
  const picture = h("canvas", { width, height });
  const frame = h("div");
  const map = h("div", { class: "nono-map", "aria-hidden": true }, picture, frame);
  const shade = h("div", { class: "nono-shade" });
  view.corner.append(map);
  view.element.append(shade);
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  let theme = "";

  /** @param {Iterable<number>} cells */
  function draw(cells) {
    const { inks } = view.canvas;
    for (const cell of cells) {
      const [[row, col], mark] = [view.position(cell), view.marks[cell]];
      const plain = { "#": inks.ink, ".": inks.rule }[mark] ?? inks.paper;
      pen.fillStyle = view.colouring?.palette[mark] ?? plain;
      pen.fillRect(col, row, 1, 1);
    }
  }

  view.addEventListener("paint", (event) => draw(/** @type {CustomEvent} */ (event).detail));
  view.addEventListener("layout", () => {
    if (theme !== view.canvas.inks.ink) draw(view.squares.keys());
    theme = view.canvas.inks.ink;
    const { element: stage } = view;
    const [outer, corner] = [stage, view.corner].map((part) => part.getBoundingClientRect());
    const from = zoom.placeOf({ x: corner.right, y: corner.bottom });
    const to = zoom.placeOf({ x: outer.right, y: outer.bottom });
    const hidden = [from.y, width - to.x, height - to.y, from.x].map((part) => Math.max(part, 0));
    const firsts = view.headers.map((header) => header.children[0].getBoundingClientRect());
    const [wide, tall] = [corner.right - outer.left, corner.bottom - outer.top];
    const { scrollLeft, scrollTop } = stage;

    shade.style.cssText = `left:${scrollLeft + wide}px;top:${scrollTop + tall}px;
      width:${outer.width - wide}px;height:${outer.height - tall}px`;
    shade.dataset.more = ["top", "right", "bottom", "left"]
      .filter((_, at) => hidden[at] > 0.1)
      .join(" ");
    const room = [Math.min(wide, corner.width) / width, Math.min(tall, corner.height) / height];
    const side = Math.min(...room) * 0.84;
    map.style.cssText = `width:${side * width}px;height:${side * height}px`;
    frame.style.inset = hidden.map((squares) => `${squares * side}px`).join(" ");
    view.headers.forEach((header, line) => {
      const isRow = line < height;
      const lost = isRow ? outer.left - firsts[line].left : outer.top - firsts[line].top;
      const edge = isRow ? corner.width - wide : corner.height - tall;
      if (header.toggleAttribute("data-cut", lost > 2))
        header.style.setProperty("--cut", `${edge}px`);
    });
  });

  map.addEventListener("click", ({ x, y }) => {
    const [box, { left, top, right, bottom }] = [map.getBoundingClientRect(), zoom.window];
    const place = { x: ((x - box.x) / box.width) * width, y: ((y - box.y) / box.height) * height };
    zoom.put(place, { x: (left + right) / 2, y: (top + bottom) / 2 });
  });
}

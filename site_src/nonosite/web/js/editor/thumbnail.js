// A picture without its grid, as it will look from a distance.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string[]} picture */
export function thumbnail(picture) {
  const runs = picture.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "nono-editor-thumbnail");
  svg.setAttribute("viewBox", `0 0 ${picture[0].length} ${picture.length}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", runs.join(""));
  return svg;
}

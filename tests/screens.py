"""What a finger can reach and an eye can read on a phone's screen, for any page with a board."""

import time
from contextlib import suppress

from playwright.sync_api import TimeoutError

from playing import fingers

SIZES = [(320, 568), (375, 553), (390, 720), (568, 320), (740, 340)]
# Longer than the page takes a finger to have just lifted.
_PAUSE_SECONDS = 0.6

_OUT_OF_SIGHT = """(selector) => {
  const isSeen = (part, inset) => {
    const {left, top, right, bottom, width, height} = part.getBoundingClientRect();
    const [across, down] = [Math.min(inset, width / 2), Math.min(inset, height / 2)];
    const points = [[left + across, top + down], [right - across, bottom - down]];
    const own = part.matches(".nono-panel") ? part.parentElement : part;
    return points.every((point) => own.contains(document.elementFromPoint(...point)));
  };
  const name = (part) => part.dataset.action ?? part.className;
  const parts = [...document.querySelectorAll(`${selector}, .nono-tools button`)];
  const shown = parts.filter((part) => part.checkVisibility({visibilityProperty: true}));
  const faults = shown.filter((part) => !isSeen(part, 5)).map(name);
  if (!shown.some((part) => part.matches(selector))) faults.push(`no ${selector}`);
  for (const part of document.querySelectorAll(".nono-side, .nono-why")) {
    if (part.scrollWidth > part.clientWidth + 8) faults.push(`${name(part)} is too wide`);
  }
  if (document.querySelector("[data-solved]")) return faults;

  const stage = document.querySelector(".nono-stage");
  const [outer, corner, square] = [
    stage, stage.querySelector("[role=columnheader]"), stage.querySelector("[role=gridcell]"),
  ].map((part) => part.getBoundingClientRect());
  const last = document.querySelector("[role=row]:last-child > :last-child");
  if (stage.hasAttribute("data-zoomed")) {
    const rows = (outer.bottom - corner.bottom) / square.height;
    if (outer.top < 0 || rows < 4) faults.push(`${rows.toFixed(1)} rows`);
  } else if (outer.height < 200 || corner.top < 0 || !isSeen(last, square.width / 2.5)) {
    faults.push(`grid of ${outer.height} px at ${outer.top}`);
  }
  return faults;
}"""


def out_of_sight(page, selector=".nono-panel, .nono-panel button"):
    """What is cut off or covered: of these parts, of the tools, and of a grid fit to play on."""
    # Some changes wait until the finger has lifted.
    with suppress(TimeoutError):
        page.wait_for_function(f"(s) => !({_OUT_OF_SIGHT})(s).length", arg=selector, timeout=10_000)
    return page.evaluate(_OUT_OF_SIGHT, selector)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Taps where a thing is, and scrolls nothing. Its events carry its own time, not the host's."""

    def __init__(self, page):
        self._page = page
        self._touch = fingers(page)
        self._now = time.time()

    def tap(self, target, after=_PAUSE_SECONDS):
        """`target` is an action's name, a locator or a point. Returns the point."""
        if isinstance(target, str):
            target = self._page.locator(f"[data-action={target}]")
        if not isinstance(target, tuple):
            target.wait_for()
            target = middle(target)
        self._now += after
        for kind, points in (("Start", [target]), ("End", [])):
            self._now += 0.04
            self._touch(kind, *points, timestamp=self._now)
        self._page.evaluate("new Promise(requestAnimationFrame)")
        return target

    def tap_twice(self, target):
        self.tap(self.tap(target), after=0.15)

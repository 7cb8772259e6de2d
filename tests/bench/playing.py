"""What a player waits for: the first stroke and each after it, also on a slow phone."""

import random
from contextlib import contextmanager, nullcontext
from statistics import median, quantiles
from urllib.parse import urlsplit

import nonocore
from bench.starting import Starter
from bench.table import Row, compared, duration, size, verdict
from bench.throttle import SLOWDOWN, slowed_cpu
from sites import BUILD_DATE

DAILY = f"daily/{BUILD_DATE}/"
TEXT_PAGE = "learn/glossary/"
PHONE = {
    "viewport": {"width": 412, "height": 823},
    "device_scale_factor": 1.75,
    "is_mobile": True,
    "has_touch": True,
}

# `usable` is when the page has run its scripts and has then been painted. `strokeCosts` holds, for
# each event of a stroke, the time in its handlers plus the time to render the next frame. The
# two frames after a release, in which the lines are judged and their clues drawn, are steps too.
_RECORDER = """
const [{ port1, port2 }, waiting] = [new MessageChannel(), []];
port1.onmessage = () => waiting.shift()(performance.now());
globalThis.nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => {
  const began = performance.now();
  waiting.push((ended) => resolve({ began, ended }));
  port2.postMessage(null);
}));
globalThis.usable = new Promise((resolve) => addEventListener("DOMContentLoaded", async () => {
  while (document.querySelector("nono-board:not(:has(.nono-tools))")) await nextFrame();
  resolve((await nextFrame()).ended / 1000);
}));
globalThis.strokeCosts = [];
const recordLater = () => {
  record(0);
  requestAnimationFrame(() => record(0));
};
const record = (handling) =>
  strokeCosts.push(nextFrame().then(({ began, ended }) => (handling + ended - began) / 1000));
for (const type of ["pointerdown", "pointermove", "pointerup"]) {
  let began;
  addEventListener(type, () => {
    if (type === "pointerup") requestAnimationFrame(() => setTimeout(recordLater));
    began = performance.now();
  }, true);
  addEventListener(type, (event) => {
    if (type === "pointermove" && !event.buttons) return;
    record(performance.now() - began);
  });
}
"""


@contextmanager
def new_page(workshop, slow=False, **options):
    """A first visitor's page, already in the process that the site's pages will use."""
    with workshop.visitor(**options) as context:
        context.add_init_script(_RECORDER)
        page = context.new_page()
        page.goto(workshop.host.url("empty.html"))
        with slowed_cpu(workshop.renderers()) if slow else nullcontext():
            yield page


def square(page, row, col):
    return page.locator(f"[role=gridcell][data-row='{row}'][data-col='{col}']")


def _first_visits(workshop, rounds, slow=False, **options):
    """Median seconds until a stroke shows on a daily, and until a text page is usable."""

    def visit(path):
        with new_page(workshop, slow, **options) as page:
            page.goto(workshop.host.url(path), wait_until="domcontentloaded")
            seconds = page.evaluate("usable")
            if path == DAILY:
                square(page, 0, 0).click()
                assert square(page, 0, 0).get_attribute("data-mark") == "filled"
                seconds += page.evaluate("strokeCosts[0]")
            return seconds

    visit(DAILY), visit(TEXT_PAGE)  # The host compresses each file once.
    return map(median, zip(*((visit(DAILY), visit(TEXT_PAGE)) for _ in range(rounds)), strict=True))


def first_visit(workshop):
    daily, text = _first_visits(workshop, rounds=9)
    what = "First visit, until a stroke shows"
    yield compared(what, duration, daily, "a text page", text, at_most=1.2)

    needed, in_all = (_code_sent(workshop, is_all) for is_all in (False, True))
    yield Row(
        "Our scripts and styles before a daily's first stroke, gzipped",
        size(needed),
        f"until Python is ready: {size(in_all)}",
        target="under 40 KB",
        met=verdict(needed < 40_000),
    )


def _code_sent(workshop, is_all):
    """Bytes for a stroke on a daily. Unless `is_all`, only the files that its HTML names arrive."""
    html = (workshop.site / DAILY / "index.html").read_text("utf-8")

    def if_named(route):
        is_named = urlsplit(route.request.url).path.removeprefix("/") in html
        return route.continue_() if is_named else route.abort()

    with new_page(workshop) as page:
        if not is_all:
            page.route("**/assets/nono/**", if_named)
        workshop.host.sent.clear()
        page.goto(workshop.host.url(DAILY))
        page.wait_for_selector("[data-python=ready]" if is_all else ".nono-tools")
        sent = list(workshop.host.sent)
        square(page, 0, 0).click()
        assert square(page, 0, 0).get_attribute("data-mark") == "filled"
    return sum(
        count
        for path, count in sent
        if path.startswith("assets/nono/")
        and path.endswith((".js", ".css"))
        and not path.startswith("assets/nono/python/")
    )


def within(what, times, limit):
    slow = quantiles(times, n=20)[-1]
    return Row(
        f"{what}, CPU slowed {SLOWDOWN} times",
        f"95% of {len(times)} within {duration(slow)}",
        f"median: {duration(median(times))}",
        target=f"95% within {duration(limit)}",
        met=verdict(slow <= limit),
    )


def line_solvable(side, seed):
    if side <= 30:
        return nonocore.generate(side, side, seed)
    draw = random.Random(seed)
    while True:
        rows = ["".join(draw.choices("#.", (62, 38), k=side)) for _ in range(side)]
        puzzle = nonocore.Puzzle.from_picture(rows)
        if "?" not in "".join(nonocore.solve(puzzle).grid):
            return puzzle


def phone(workshop):
    with workshop.host.slowed():
        daily, text = _first_visits(workshop, rounds=3, slow=True, **PHONE)
    yield compared("Phone: first visit, until a stroke shows", duration, daily, "a text page", text)

    with new_page(workshop, slow=True, **PHONE) as page:
        starter = Starter(workshop, page)
        with workshop.host.slowed():
            ours, stock = starter.ours(), starter.stock()
        what = "Phone: worker start to first hint"
        yield compared(f"{what}, nothing cached", duration, ours, "stock Pyodide", stock)
        yield from starter.cached_rows(what, rounds=3)

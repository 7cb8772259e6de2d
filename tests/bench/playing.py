"""What a player waits for: the first stroke and each after it, also on a slow phone."""

import random
from contextlib import contextmanager, nullcontext
from statistics import median, quantiles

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
FRAME_SECONDS = 1 / 60

# `usable` is when the page has run its scripts and has then been painted. `strokeCosts` holds, for
# each event of a stroke, the time in its handlers plus the time to render the next frame.
_RECORDER = """
globalThis.nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => {
  const began = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve({ began, ended: performance.now() });
  port2.postMessage(null);
}));
globalThis.usable = new Promise((resolve) => addEventListener("DOMContentLoaded", async () => {
  while (document.querySelector("nono-board:not([data-python])")) await nextFrame();
  resolve((await nextFrame()).ended / 1000);
}));
globalThis.strokeCosts = [];
for (const type of ["pointerdown", "pointermove", "pointerup"]) {
  let began;
  addEventListener(type, () => { began = performance.now(); }, true);
  addEventListener(type, (event) => {
    if (type === "pointermove" && !event.buttons) return;
    const handling = performance.now() - began;
    strokeCosts.push(nextFrame().then(({ began, ended }) => (handling + ended - began) / 1000));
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


def _square(page, row, col):
    return page.locator(f"[role=gridcell][data-row='{row}'][data-col='{col}']")


def _first_visits(workshop, rounds, slow=False, **options):
    """Median seconds until a stroke shows on a daily, and until a text page is usable."""

    def visit(path):
        with new_page(workshop, slow, **options) as page:
            page.goto(workshop.host.url(path), wait_until="domcontentloaded")
            seconds = page.evaluate("usable")
            if path == DAILY:
                _square(page, 0, 0).click()
                assert _square(page, 0, 0).get_attribute("data-mark") == "filled"
                seconds += page.evaluate("strokeCosts[0]")
            return seconds

    visit(DAILY), visit(TEXT_PAGE)  # The host compresses each file once.
    return map(median, zip(*((visit(DAILY), visit(TEXT_PAGE)) for _ in range(rounds)), strict=True))


def first_visit(workshop):
    daily, text = _first_visits(workshop, rounds=9)
    what = "First visit, until a stroke shows"
    yield compared(what, duration, daily, "a text page", text, at_most=1.2)

    with new_page(workshop) as page:
        workshop.host.sent.clear()
        page.goto(workshop.host.url(DAILY))
        page.wait_for_selector("[data-python=ready]")
    total = sum(
        count
        for path, count in workshop.host.sent
        if path.startswith("assets/nono/")
        and path.endswith((".js", ".css"))
        and not path.startswith("assets/nono/python/")
    )
    what = "Our scripts and styles for a daily, gzipped"
    yield Row(what, size(total), target="under 40 KB", met=verdict(total < 40_000))


def within(what, times, limit):
    slow = quantiles(times, n=20)[-1]
    return Row(
        f"{what}, CPU slowed {SLOWDOWN} times",
        f"95% of {len(times)} within {duration(slow)}",
        f"median: {duration(median(times))}",
        target=f"95% within {duration(limit)}",
        met=verdict(slow <= limit),
    )


def strokes(workshop):
    def open_puzzle(page, seed):
        page.goto(workshop.host.url("empty.html"))
        page.goto(workshop.host.url(f"play/#{nonocore.generate(15, 15, seed).id}"))
        page.wait_for_selector("[data-python=ready]")
        page.wait_for_timeout(1000)

    def centre(page, row, col):
        box = _square(page, row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    with new_page(workshop, **PHONE) as page:
        open_puzzle(page, seed=2)
        _square(page, 14, 14).scroll_into_view_if_needed()
        draw = random.Random(0)
        with slowed_cpu(workshop.renderers()):
            for row in [*range(15)] * 2:
                first = draw.randrange(11)
                page.mouse.move(*centre(page, row, first))
                page.evaluate("nextFrame()")
                page.mouse.down()
                page.mouse.move(*centre(page, row, first + 4), steps=4)
                page.evaluate("nextFrame()")
                page.mouse.up()
                # Or Chromium holds this step's clock back until it has painted the next stroke.
                page.evaluate("nextFrame()")
            costs = page.evaluate("Promise.all(strokeCosts)")
        assert page.locator("[data-mark=filled]").count()
    yield within("A step of a stroke on 15×15", costs, FRAME_SECONDS)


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

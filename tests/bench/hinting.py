"""How long a hint takes to show: from Python, and from the record before Python has come."""

from statistics import median

from bench.playing import DAILY, PHONE, line_solvable, new_page, within
from bench.table import Row, duration, verdict
from bench.throttle import slowed_cpu

_TAKE_HINTS = """async ([count, pause]) => {
  const board = document.querySelector("nono-board");
  const action = (name) => board.querySelector(`[data-action=${name}]`);
  const times = [];
  while (times.length < count && !board.hasAttribute("data-solved")) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const label = action("hint").textContent;
    const started = performance.now();
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => action("hint").textContent === label || resolve());
      watcher.observe(action("hint"), { childList: true, characterData: true, subtree: true });
      action("hint").click();
    });
    times.push(((await nextFrame()).ended - started) / 1000);
    while (!action("apply")) action("hint").click();
    action("apply").click();
  }
  return times;
}"""


def hints(workshop):
    for side, limit in [(15, 0.05), (40, 0.15)]:
        times = []
        with new_page(workshop, **PHONE) as page:
            for seed in range(2):
                page.goto(workshop.host.url("empty.html"))
                page.goto(workshop.host.url(f"play/#{line_solvable(side, seed).id}"))
                page.wait_for_selector("[data-python=ready] .nono-level[data-level]")
                page.wait_for_timeout(1000)
                with slowed_cpu(workshop.renderers()):
                    times += page.evaluate(_TAKE_HINTS, [60, 150])
        yield within(f"A hint on {side}×{side}", times, limit)


def first_hint(workshop):
    def visit(pause):
        with new_page(workshop, slow=True, **PHONE) as page, workshop.host.slowed():
            page.goto(workshop.host.url(DAILY), wait_until="domcontentloaded")
            page.evaluate("usable")
            [seconds] = page.evaluate(_TAKE_HINTS, [1, pause])
            assert page.get_attribute("nono-board", "data-python") == "loading"
            return seconds

    visit(0)  # The host compresses each file once.
    for when, pause in [("the moment the board shows", 0), ("2 s later", 2000)]:
        seconds = median(visit(pause) for _ in range(3))
        what = f"Phone: the first hint, nothing cached, asked for {when}"
        yield Row(what, duration(seconds), target="within 0.5 s", met=verdict(seconds <= 0.5))

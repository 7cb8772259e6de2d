"""One-line exercises whose easiest step is a given technique."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from nonocore.counting import placements
from nonocore.errors import InvalidInput, quoted
from nonocore.line import solve_line
from nonocore.marks import EMPTY, FILLED, UNKNOWN, Clue, runs_of
from nonocore.techniques import TECHNIQUES, easiest_step, line_steps
from nonocore.techniques.explanation import explanation
from nonocore.techniques.step import Step

_SHORT = (8, 9, 10, 10)
_LONG = (12, 13, 14, 15, 15)
_MOST_RUNS = 4
# These settle the whole line. After any other, knowing where to stop is half the exercise.
_FINISHING = ("zero", "exact-fit", "complete")
# These seldom come up by chance, and seldom without a step that follows from them.
_PLANTED = {"join": "###", "split": "#.#"}
_PUSHING_FORMS = (".marks", ".reach", ".all")


@dataclass(frozen=True)
class Exercise:
    """The steps find all that is certain. A second one uses only what is taught earlier."""

    clue: Clue
    line: str
    steps: list[Step]

    def as_json(self) -> dict[str, object]:
        answer = self.steps[-1].after
        return {
            "technique": self.steps[0].technique,
            "clue": list(self.clue),
            "line": self.line,
            "answer": answer,
            "steps": [explanation(self.clue, step) for step in self.steps],
            "examples": _examples(self.clue, answer),
        }


def exercise(technique: str, seed: int, *, harder: bool = False, long: bool = False) -> Exercise:
    """The same arguments give the same exercise everywhere.

    A `harder` one may call for pushing the runs both ways. A `long` one has 12 to 15 squares,
    where the others have 8 to 10.
    """
    if technique not in TECHNIQUES:
        raise InvalidInput(f"there is no technique {quoted(technique)}", "technique")
    draw = Random(seed).random
    lengths = _LONG if long else _SHORT
    while True:
        solution = _random_line(technique, lengths[int(draw() * len(lengths))], draw)
        clue = runs_of(solution)
        if len(clue) <= _MOST_RUNS:
            found = _needing(technique, clue, _part_hidden(technique, solution, draw))
            if found and (harder or not any(map(_pushes, found.steps))):
                return found


def _random_line(technique: str, length: int, draw: Callable[[], float]) -> str:
    # A filled square tends to be followed by another, for longer runs than a coin would give.
    line = ""
    while len(line) < length:
        chance = 0 if technique == "zero" else 0.65 if line.endswith(FILLED) else 0.5
        line += FILLED if draw() < chance else EMPTY
    return line


def _part_hidden(technique: str, solution: str, draw: Callable[[], float]) -> str:
    shown = {FILLED: 0.5 * draw(), EMPTY: 0.5 * draw()}
    if technique == "complete":
        shown[FILLED] = 1
    elif technique in ("exact-fit", "overlap", *_PLANTED) and draw() < 0.6:
        shown = {FILLED: 0, EMPTY: 0}
    line = "".join(mark if draw() < shown[mark] else UNKNOWN for mark in solution)
    if technique in _PLANTED:
        at = solution.find(_PLANTED[technique], int(draw() * len(line) / 2))
        if at >= 0:
            line = f"{line[:at]}#?#{line[at + 3 :]}"
    return line


def _needing(technique: str, clue: Clue, line: str) -> Exercise | None:
    """Take the steps that come first, and set what is left if the technique is next."""
    if technique not in _FINISHING and UNKNOWN not in solve_line(clue, line):
        return None
    while (step := easiest_step(clue, line)) and step.technique != technique:
        line = step.after
    if not step or 2 * line.count(UNKNOWN) < len(line):
        return None
    steps = line_steps(clue, line)
    taught = TECHNIQUES[: TECHNIQUES.index(technique) + 1] if technique in _PLANTED else [technique]
    if len(steps) <= 2 and steps[-1].technique in taught:
        return Exercise(clue, line, steps)
    return None


def _pushes(step: Step) -> bool:
    return step.reason.key.endswith(_PUSHING_FORMS)


def _examples(clue: Clue, answer: str) -> list[str]:
    """Placements that show each square left unknown both filled and empty."""
    examples: list[str] = []
    for cell in (cell for cell, mark in enumerate(answer) if mark == UNKNOWN):
        for mark in (FILLED, EMPTY):
            if all(example[cell] != mark for example in examples):
                examples.append(next(placements(clue, answer[:cell] + mark + answer[cell + 1 :])))
    return examples

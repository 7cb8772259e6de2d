"""A step as JSON for a page or a template, which only has to look its messages up and draw."""

from nonocore.marks import Clue, cells_of
from nonocore.messages import Message, about
from nonocore.techniques.step import Step


def conclusion(step: Step) -> list[Message]:
    """Which squares to mark."""
    return [about(key, mask) for key, mask in (("fill", step.fill), ("cross", step.cross)) if mask]


def explanation(clue: Clue, step: Step) -> dict[str, object]:
    return {
        "clue": list(clue),
        "technique": step.technique,
        "reason": step.reason.as_json(),
        "conclusion": [part.as_json() for part in conclusion(step)],
        "figure": [
            {"label": label, "line": line, "focus": list(cells_of(focus))}
            for label, line, focus in step.figure
        ],
    }

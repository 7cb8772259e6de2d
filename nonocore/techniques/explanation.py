"""A step as JSON for a page or a template, which only has to look its messages up and draw."""

from nonocore.marks import Clue, cells_of, to_text
from nonocore.techniques.step import Message, Sketch, Step, spans_of


def _conclusion(fill: int, cross: int) -> list[Message]:
    return [
        Message(key, {"count": mask.bit_count(), "squares": _square_names(mask)})
        for key, mask in (("fill", fill), ("cross", cross))
        if mask
    ]


def _square_names(mask: int) -> list[str]:
    names = []
    for span in spans_of(mask):
        if len(span) > 2:
            names.append(f"{span.start + 1}–{span.stop}")
        else:
            names += [str(cell + 1) for cell in span]
    return names


def explanation(clue: Clue, step: Step) -> dict[str, object]:
    return {
        "clue": list(clue),
        "technique": step.technique,
        "reason": _message(step.reason),
        "conclusion": [_message(part) for part in _conclusion(step.fill, step.cross)],
        "figure": [_strip(step, sketch) for sketch in step.figure],
    }


def _message(message: Message) -> dict[str, object]:
    return {"key": message.key, "values": message.values}


def _strip(step: Step, sketch: Sketch) -> dict[str, object]:
    return {
        "label": sketch.label,
        "line": to_text(step.length, sketch.filled, step.empty & ~sketch.filled),
        "focus": list(cells_of(sketch.focus)),
    }

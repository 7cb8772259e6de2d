"""Eyes, windows and stripes: the parts inside a subject that a silhouette would lose."""

from collections.abc import Iterator, Mapping

from nonocore.tracing.pixels import Colour, distance

Square = tuple[int, int]

_CONTRAST = 96


def without_detail(subject: Mapping[Square, Colour]) -> set[Square]:
    """The squares to fill, working inwards from the outline, a patch of one colour at a time.

    A patch is empty when it lies inside a larger filled one. So an eye is empty, its pupil is
    filled, and so is a body inside a thin outline.
    """
    filled: set[Square] = set()
    seen: set[Square] = set()
    # Each square waits with the area of the filled patch around it, or 0 if that is empty.
    waiting = [(at, 0) for at in subject if any(near not in subject for near in _around(at))]
    for start, enclosing in waiting:
        if start in seen:
            continue
        patch, beyond = [start], []
        seen.add(start)
        for square in patch:
            for near in _around(square):
                if near not in subject or near in seen:
                    continue
                if distance(subject[square], subject[near]) < _CONTRAST:
                    seen.add(near)
                    patch.append(near)
                else:
                    beyond.append(near)
        is_filled = len(patch) > enclosing
        if is_filled:
            filled.update(patch)
        waiting += [(near, len(patch) * is_filled) for near in beyond]
    return filled


def _around(square: Square) -> Iterator[Square]:
    row, col = square
    yield from ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))

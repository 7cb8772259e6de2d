"""How many puzzles share a page."""

from collections.abc import Sequence

from nonocore import Puzzle
from nonosite.paper.figure import clue_room, square_size
from nonosite.paper.pen import MM, Box

# Puzzles to a page: how many across and down.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
GAP = 8 * MM
CAPTION = 11 * MM

_PENCIL_SQUARE = 5.5 * MM


def places(body: Box, per_page: int) -> list[Box]:
    return list(body.split(*LAYOUTS[per_page], GAP))


def best_per_page(waiting: Sequence[Puzzle], body: Box, previous: int) -> int:
    """The most that leaves each square large enough for a pencil.

    The last few puzzles spread out over their page, unless they carry on the previous layout.
    """
    fitting = [
        count
        for count in LAYOUTS
        if all(
            square_size(puzzle, places(body, count)[0].below(CAPTION), clue_room(puzzle))
            >= _PENCIL_SQUARE
            for puzzle in waiting[:count]
        )
    ] or [1]
    if previous in fitting and previous >= len(waiting):
        return previous
    return next((count for count in fitting if count >= len(waiting)), fitting[-1])

"""The hints for each puzzle that the build knows, recorded so that help need not wait for Python.

A few puzzles share a file, since some hosts limit how many files a site has. `board/help.js`
finds a puzzle's file by the same sum.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from nonocore import Puzzle
from nonocore.calls import hints
from nonosite.downloads.remembered import remembered

# Past this, a recording is slow to make and to fetch, and its player no beginner.
MAX_SIDE = 20

_PUZZLES_TO_A_FILE = 6


def hint_files(puzzles: Iterable[Puzzle]) -> dict[str, bytes]:
    """JSON by name. Their count is a power of two, so a new puzzle mostly changes just one."""
    ids = sorted({p.id for p in puzzles if max(p.width, p.height) <= MAX_SIDE})
    count = 1 << (len(ids) // _PUZZLES_TO_A_FILE).bit_length() if ids else 0
    groups: list[list[str]] = [[] for _ in range(count)]
    for id in ids:
        groups[_sum_of(id) % count].append(id)
    return {f"hints/{number}": _file_of(tuple(group)) for number, group in enumerate(groups)}


@cache
def _sum_of(id: str) -> int:
    total = 0
    for code in id.encode():
        total = (total * 31 + code) % 65521
    return total


@lru_cache(maxsize=1024)
def _file_of(ids: tuple[str, ...]) -> bytes:
    return remembered(
        " ".join(["solution and steps", *ids]),
        lambda: {id: {"solution": hints.solution(id), "steps": hints.walk(id)} for id in ids},
    )

"""Nonogram logic in pure Python. The names in `__all__` are public; every submodule is private."""

from nonocore.counting import count_placements, placements
from nonocore.errors import Contradiction, InvalidInput
from nonocore.generator import generate
from nonocore.hints import hint, mistakes
from nonocore.line import solve_line
from nonocore.puzzle import Puzzle
from nonocore.solver import solve

__all__ = [
    "Contradiction",
    "InvalidInput",
    "Puzzle",
    "count_placements",
    "generate",
    "hint",
    "mistakes",
    "placements",
    "solve",
    "solve_line",
]

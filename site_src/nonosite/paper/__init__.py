"""Worksheets as PDF: the puzzles, then their answers, then their solutions step by step."""

from nonosite.paper.layout import LAYOUTS
from nonosite.paper.pen import PAPER_SIZES
from nonosite.paper.worksheet import Exercise, Worksheet

__all__ = ["LAYOUTS", "PAPER_SIZES", "Exercise", "Worksheet"]

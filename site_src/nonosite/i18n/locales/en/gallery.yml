empty: Every picture you solve hangs here, in colour.
start: Solve your first
started: In progress
untitled: Untitled
from:
  unlimited: Unlimited
  library: Library
  other: Puzzle

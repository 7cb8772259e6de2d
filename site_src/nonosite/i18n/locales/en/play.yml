size: Size
# These five share one row on a phone: at most 9 letters each.
side:
  5: Easy
  10: Medium
  15: Hard
pictures: Pictures
patterns: Random
source: Kind of puzzle
new: New
failed: A new puzzle could not be loaded.

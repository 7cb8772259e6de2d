size: Size
# The tooltips of the sizes.
side:
  5: Tiny
  10: Small
  15: Medium
  20: Large
  25: Very large
  30: Huge
# These two share half a row on a phone: at most 9 letters each.
pictures: Pictures
patterns: Random
source: Kind of puzzle
new: New
failed: A new puzzle could not be loaded.
level: Grade
any_level: Any grade

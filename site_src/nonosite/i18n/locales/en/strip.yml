# A strip is one row or column drawn as squares. Screen readers speak these; they are not shown.
clue: "Clue {clue}."
# {stretches} lists the line from left to right: "2 unknown, 6 filled, 2 unknown".
figure:
  one: "Line of {count} square: {stretches}."
  other: "Line of {count} squares: {stretches}."
# {count} squares in a row with the same mark. Use plural forms if the adjective needs them.
stretch:
  filled: "{count} filled"
  empty: "{count} empty"
  unknown: "{count} unknown"
# The same, for squares that the figure picks out, usually because they have just been proved.
fresh:
  filled: "{count} filled and highlighted"
  empty: "{count} empty and highlighted"
  unknown: "{count} unknown and highlighted"
# One square of a strip that the player can mark.
square:
  filled: "Square {square}: filled."
  empty: "Square {square}: empty."
  unknown: "Square {square}: unknown."
# Follows the sentence above, for a square that cannot be changed.
given: "Given."
# Keep the letters F and X: they are keys.
keys: "Arrow keys move. Space changes the mark, F fills, X crosses out, Delete clears."

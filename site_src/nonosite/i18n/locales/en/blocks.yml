# Figures in the lessons. A line figure is a stack of strips under its clue.
clue: Clue
misfit: Does not fit # the line as drawn cannot match its clue

# Beside a strip, in a narrow margin: about 12 letters.
certain: Certain # the last strip, with the squares that are now proved
step: This step # the same, when the figure shows just one technique
nothing: Nothing new # the last strip, when no square is proved
placement: Way {number} # one of all the ways the runs can lie

# Above a drawing of a whole puzzle.
puzzle: The puzzle
solution: Its only solution
one_solution: One solution
another_solution: Another solution
stalled:
  one: "Stalled: {count} square left"
  other: "Stalled: {count} squares left"
# A sweep is one pass over all the rows, or all the columns. {count} is its number: 1, 2, 3…
row_sweep: "Sweep {count}: rows"
column_sweep: "Sweep {count}: columns"

# For screen readers only.
spoken:
  clues: "A grid {width} wide and {height} tall. Row clues: {rows}. Column clues: {columns}."
  row: "Row {number}: {stretches}." # {stretches} is like "2 empty, 3 filled"

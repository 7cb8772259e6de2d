# A worked solution that the reader steps through. See hints.yml for the words line, run and clue.
name: Worked solution # for screen readers
grid: A grid {width} squares wide and {height} tall. Row clues are {rows}. Column clues are {columns}.
previous: Back
next: Next
slider: Step # names the slider for screen readers
position: Step {number} of {total}
start: Start # in place of "Step 0"
end: End # in place of a step number, after the last
row: Row {number}
column: Column {number}
clue: clue {clue} # follows "Row 3", in lighter type
begin: Only the clues are known. Before each step, try to spot it yourself.
solved: Solved. Every clue is met, so any square still unknown is empty.
stalled: Line logic stops here. No single row or column proves anything more.
all: All the steps

# Lines that were looked at and gave no new mark. {numbers} is a list such as "2 and 4".
passed:
  row:
    one: Row {numbers} gives nothing new yet.
    other: Rows {numbers} give nothing new yet.
  column:
    one: Column {numbers} gives nothing new yet.
    other: Columns {numbers} give nothing new yet.

# The line checker: type a clue and a length, and see which squares are certain.
# `nono line` prints the headline, tally, advice, sums and placements in a terminal too.
title: Line checker
intro: Type a clue and a length, mark any squares you know, and see what is certain.

clue: Clue
length: Length
colour-help: "In colour, give each run a letter from a to l: 2a 1b."
marks: Squares you know
marks-help: Tap once to fill a square, twice to cross it out.
clear: Clear
needs-script: Checking a line of your own needs JavaScript.
open-tool: Open in the line checker

headline:
  progress:
    one: "{count} new square is certain"
    other: "{count} new squares are certain"
  stuck: Nothing new here yet
  finished: This line is finished
  too-long: The clue does not fit
  conflict: The marks do not fit the clue
  invalid: Correct the entry above to see the answer
  no-answer: No answer came. Change the line to try again.

# Three short labels side by side.
tally:
  placements:
    one: "{count} placement"
    other: "{count} placements"
  filled: "{count} newly filled"
  empty: "{count} newly empty"

# {squares} lists square numbers: "3–6, 8 and 9". {count} is how many squares that is.
advice:
  fill:
    one: Fill square {squares}.
    other: Fill squares {squares}.
  fill-colour:
    one: Fill square {squares} with {colour}.
    other: Fill squares {squares} with {colour}.
  cross:
    one: Mark square {squares} empty.
    other: Mark squares {squares} empty.
  stuck: Each unknown square could still be filled or empty. Try a crossing line, and come back when it gives you a mark here.
  finished: Every square is marked, and the marks match the clue.
  # {count} is 2 or more.
  too-long: The clue needs {count} squares and the line has {length}.
  stuck-colour: Each unknown square could still take more than one mark. Try a crossing line, and come back when it gives you a mark here.
  recheck-clue: Recheck the numbers in the clue, and count the line’s squares again.
  conflict:
    one: With this clue, the mark on square {squares} cannot be right.
    other: With this clue, the marks on squares {squares} conflict. At least one of them is wrong.
  recheck-marks: Recheck the clue and its order, then the crossing lines that gave you your marks.

sums:
  title: The arithmetic
  zero: The clue 0 has no runs, so every square is empty.
  colour-gaps: Only neighbours of one colour need a gap between them.
  one-run:
    one: One run, with no gap to add, needs {count} square.
    other: One run, with no gap to add, needs {count} squares.
  # {runs} is a sum: "5 + 4 + 3". {count} is the number of gaps, 0 only in colour. {total} is 2 or more.
  runs:
    one: Runs of {runs}, plus {count} gap, need {total} squares.
    other: Runs of {runs}, plus {count} gaps, need {total} squares.
  short:
    one: The line is {total} − {length} = {count} square too short.
    other: The line is {total} − {length} = {count} squares too short.
  slack: The slack is {length} − {total} = {slack}.
  # {number} is the run's place in the clue (first is 1), and {run} is its length.
  gives:
    one: "Run {number} gives {run} − {slack} = {count} filled square: {squares}."
    other: "Run {number} gives {run} − {slack} = {count} filled squares: {squares}."
  # {numbers} lists places in the clue: "1 and 3".
  gives-nothing:
    one: Run {numbers} is no longer than the slack, so it gives nothing.
    other: Runs {numbers} are no longer than the slack, so they give nothing.
  exact: With no slack, every gap is fixed too.
  marks: This is for a blank line. Marks can prove more, and the answer above uses them.

placements:
  title: The placements
  note:
    one: Only one placement fits, so it settles every square.
    other: The answer used all {count} placements. A square is certain when it is the same in every one.
  range: Placements {first} to {last}
  # In place of the message above, when the last page holds just one.
  last: Placement {last}
  # A field's label, then the field, then `pages`: "Page [2] of 3".
  page: Page
  pages: of {pages}
  first-page: First page
  previous-page: Previous page
  next-page: Next page
  last-page: Last page

# Spoken by screen readers before a figure.
figure:
  answer: The answer.
  conflict: Your marks, with those that conflict highlighted.
  placement: Placement {number}.

share:
  copy-link: Copy link
  copy-snippet: Copy embed code
  # Names the box that holds the copied text.
  text: Text to copy
  link-copied: Link copied. It opens the checker on this line.
  snippet-copied: Code copied. Paste it into your page’s HTML.
  by-hand: Your browser did not allow copying. The text is selected, so copy it from the box.

embed:
  not-started: The checker has not started in this frame. Its scripts may be blocked.
  open: Open it in a new tab

# Shown beside the field at fault.
errors:
  not-a-number: “{word}” is not a whole number.
  no-clue: Type a clue, such as 4 3, or 0 for an empty line.
  zero-among-runs: 0 means an empty line, so it must stand alone.
  long-run: A run can have at most {limit} squares.
  long-text: Use at most {limit} characters.
  length: Type a length from 1 to {limit}.
  no-square: There is no square {square} in a line of {length}.
  colour-run: In colour, every run needs a letter from a to l, as in 2a 1b.
  colour-square: Give square {square} a colour from a to l, as in {square}a.
  two-colours: Square {square} cannot have two colours.
  both-marks: Square {square} cannot be both filled and empty.
  page: Type a page from 1 to {last}.

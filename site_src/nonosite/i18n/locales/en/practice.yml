# Practice: one line at a time, in one technique. See hints.yml for the words line, run, block, gap.
intro: Choose a technique and solve one line at a time.
choices: Techniques # names the list of techniques for screen readers
heading: "Practice: {technique}"
colour: Colour # a choice beside the techniques
lesson: Read the lesson
task: Mark every square that is certain, and no others.
how: Press a square once to fill it and twice to cross it out.
how_colour: Pick a colour. Press a square once to fill it and twice to cross it out.
crossing: "Under each square: the colours in the clue that crosses it."
given: Grey squares are given.
line: The line to solve. # for screen readers
check: Check
hint: Hint
next: Next line
answer: Show the answer
streak: "Streak: {count}" # lines in a row that were right at the first try
nothing_marked: At least one square is certain. Mark it, or ask for a hint.
perfect: Exactly right. That is everything this line proves.
milestone: Exactly right, and that makes {count} in a row! # {count} is 5, 10, 15…
learnt: "Three in a row: this technique is yours."

# After a check. {squares} is a list such as "3, 4 and 8"; the plural form follows how many.
outcome:
  right:
    one: "Right: square {squares}."
    other: "Right: squares {squares}."
  missed:
    one: "Missed: square {squares} is certain."
    other: "Missed: squares {squares} are certain."
  wrong:
    one: "Wrong: square {squares} needs the opposite mark."
    other: "Wrong: squares {squares} need the opposite mark."
  wrong_colour:
    one: "Wrong: square {squares} needs another mark."
    other: "Wrong: squares {squares} need other marks."
  unproved:
    one: "Unproved: square {squares} could go either way."
    other: "Unproved: squares {squares} could go either way."

# Above a picture of the line finished another way.
could_be:
  colour: "This fits the clue too, with square {square} in {colour}:"
  filled: "This fits the clue too, with square {square} filled:"
  empty: "This fits the clue too, with square {square} empty:"

# Spoken after a square's name.
note:
  right: Right.
  missed: Missed.
  wrong: Wrong.
  unproved: Unproved.

# Each technique in one sentence.
about:
  zero: A clue of 0 leaves its whole line empty.
  exact-fit: When the runs and their gaps need all the room there is, they fit only one way.
  overlap: What a run covers when pushed to either end, it always covers.
  complete: Once every run is there, the rest of the line is empty.
  edge: A run that covers a square near an end or a cross must stretch the other way.
  cap: A run that has reached its length needs an empty square at each end.
  small-gap: A gap too short for any run that could go there is empty.
  out-of-reach: A square that no run can get to is empty.
  join: Two blocks that must be the same run are filled in between.
  split: A square that would join two blocks into too long a run is empty.
  compare: When nothing simpler works, try every way and keep what they share.
  colour: Runs of different colours may touch. Only runs of one colour need a gap.
  shared-colour: A square can only take a colour that is in both its clues.

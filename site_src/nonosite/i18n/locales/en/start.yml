# The guided first puzzle, for someone who has never seen a nonogram. Keep each sentence short.

# On the home page.
offer:
  text: New to nonograms?
  accept: Learn in 3 minutes
  decline: No thanks

# One at a time, above the grid. All but the last two have a line lit up.
step:
  full: A picture is hiding here. The 5 means five filled squares side by side. Tap them, or drag across.
  gap: That is a run. Two numbers mean two runs, with an empty gap between them. Fill both.
  cross: The gap must stay empty, and a cross will remind you. Choose “{tool}”, then tap the gap.
  again: "Well done. Back to filling: this row has the same clue, so you know what to do."
  overlap: This run of 3 could lie left, right or in between. Fill the one square that it always covers.
  column: "That trick is called overlap. Columns have clues too: this one needs a run of 4, and has 3 so far."
  finish: Two more squares finish the picture. Can you find them?
  alone: This one is all yours. Begin with the biggest numbers, and mark only what is certain.

# Why a move was taken back. {line} is like "Row 3", and {clue} like "2 2".
fault:
  too_long: "{line} says {clue}, and that would make a run of {length}."
  filled: "{line} says {clue}. With that filled, its runs could not come out right."
  crossed: "{line} says {clue}. A cross means empty, and one there leaves too little room."
  unsure: The run might cover that square, or might not. Only one square is covered wherever it lies.
  guess: "Neither its row nor its column proves that yet. You never need to guess: another square is certain."
  elsewhere: One line at a time. {line} is lit, and comes first.
  kept: That mark is right already. Start from a blank square.

won:
  guided: You solved it without a single guess.
  alone: You can solve nonograms. Bigger ones work just the same way.
picture:
  guided: A house!
  alone: A heart!
go_on: Try one on your own
again: Start again
gentler: A gentle 10×10
course: Learn every technique
keys: "By keyboard: the arrows move, Space marks, X changes the tool and H gives a hint."

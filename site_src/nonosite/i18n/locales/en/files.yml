# Opening a puzzle file or pasted text, in the editor and in the solver.
unreadable: The browser could not read the file.

# How it was read, where there was another way, and what was not used.
notes:
  rows_first: The first list was taken for the rows. If the picture lies on its side, head the lists “rows” and “columns”.
  columns_first: The first list was taken for the columns. If the picture lies on its side, head the lists “rows” and “columns”.
  heading: Line {line} was taken for a heading, and not for a row of the picture.
  doubled: "Each █ was taken for a square. If two make one square, replace each pair with #."
  spaced: Every second column is blank, and was left out. To keep them, write . for an empty square.
  margin: The blank cells along the right or the bottom were taken for part of the picture.
  blank_row: Line {line} is blank, and was taken for an empty row.
  blank_stray: Line {line} is blank, and was left out.
  marks: The file has given or marked squares ({count}). They are no part of the clues.
  garbled: Letters in line {line} look garbled, as when a file mixes encodings. Check them.
  wrong_answer: The file’s own solution does not fit its clues, and was left out.
  colours_picked: The file does not define all its colours, so some were picked for it.
  colours_merged: The image has {found} colours, so the closest were merged to leave {kept}.
  blank_clue: A blank line among the clues was left out. Write 0 for an empty one.

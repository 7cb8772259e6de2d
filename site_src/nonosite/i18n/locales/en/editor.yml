# The puzzle editor, where people draw a picture and it becomes a nonogram.
# "Line logic" is solving one row or column at a time, with no guessing.
intro: Draw a picture. The clues follow as you draw, and a solver tells you whether it can be solved without guessing.
grid: Your picture, {width} squares wide and {height} tall # for screen readers
keys: Click or drag to fill and clear. Arrow keys move and Space draws; hold Space to drag.
touch: Tap or drag to fill and clear. Two fingers zoom and move the grid. # in place of `keys`
stuck_square: Line logic cannot reach this square. # for screen readers

# The toolbar. These are tooltips.
undo: Undo
redo: Redo
zoom: Larger squares
fit: Show the whole grid
new: Clear and start a new picture
width: Width
height: Height

tools:
  draw: Draw
  pen: Pen
  flood: Fill an area
  mirror: Mirror
  mirror_across: Mirror left and right
  mirror_down: Mirror top and bottom
  move: Move the picture
  move_left: Move one square left
  move_up: Move one square up
  move_down: Move one square down
  move_right: Move one square right

earlier:
  heading: Earlier drawings
  delete: Delete this drawing
  restore: Deleted. Bring it back

title: Title
author: Author
more: Copyright, licence and description # opens the three fields below
copyright: Copyright
licence: Licence
description: Description

colour:
  choice: Kind of picture
  stop: Black and white
  start: Colour
  add: Add a colour # a tooltip, as are the next two
  change: Change this colour
  remove: Remove this colour and its squares
  close: "Two colours are hard to tell apart: {one} and {other}." # names of colours
  pale: "One colour is hard to tell from an empty square: {one}."

print:
  button: Print
  answer: Solution # heads the second page

verdict:
  label: Verdict # for screen readers
  blank: Nothing drawn yet
  blank_text: Tap or drag on the grid to fill squares, or start from an image.
  checking: Checking…
  fair: No guessing needed
  fair_text: "It has one solution, and line logic finds it. Difficulty: {level}." # {level} is such as Gentle
  stalled: Line logic gets stuck
  undecided_text: It is not known whether it has just one solution.
  unique: "Expert: one solution"
  expert_text: A player needs what-if reasoning.
  multiple_text: Its clues fit another picture too.
  multiple: More than one solution
  stuck_text:
    one: Line logic cannot reach the striped square.
    other: Line logic cannot reach the {count} striped squares.
  unavailable: The picture could not be checked
  again: Check again

# Suggested changes of one square. Each is a button, numbered like its square on the grid.
fix:
  looking: Looking for a small fix…
  cures: Any one of these changes fixes it.
  eases: With any one of these changes, line logic solves it.
  helps: No quick fix was found, but each of these changes helps.
  none: No quick fix was found. Thicker shapes and fewer lone squares usually help.
  fill: Fill row {row}, column {col}
  colour: "Row {row}, column {col}: {colour}" # give the square this colour
  clear: Clear row {row}, column {col}
  left: # under a change that only helps
    one: "{count} striped square left"
    other: "{count} striped squares left"

share:
  heading: Share
  play: Play it
  copy: Copy link
  copied: Link copied. It holds the clues, but not the title or your name.
  by_hand: Copy the link from this box.
  link: Link to the puzzle # names the box for screen readers

files:
  heading: Files
  # Buttons, two to a row on a phone.
  open: Open file
  image: Open image
  format: Format
  save: Save
  formats: # in a narrow menu
    non: .non
    xml: webpbn XML
    tatham: Tatham ID
    nin: .nin
    puzzlink: puzz.link address
    text: Text picture
  opening: Opening {name}…
  opened: Opened {name}. Undo brings back your previous picture.
  first_of: The file holds {count} puzzles, and this is the first. # {count} is 2 or more
  ambiguous: Its clues fit more than one picture, and this is one of them.
  saved: Saved as {name}.
  saved_bare: Saved as {name}. This format has no place for a title or an author.
  picture_lost: This format holds only the clues, and they may fit other pictures too, so yours will be lost. To keep it, save as .non or XML.
  no_colour: "Not saved: the format “{format}” has no colour. Choose .non or XML."
  not_opened: "{name} was not opened."
  noted: It could be read in another way too, so check the picture.
  unavailable: Files need the solver, which could not start. Check your connection and try again.

# The dialog that turns an image into a picture.
image:
  plain: Black and white
  crop: Drag the corners to crop.
  corner:
    top_left: "Crop: top left corner. The arrow keys move it."
    top_right: "Crop: top right corner"
    bottom_left: "Crop: bottom left corner"
    bottom_right: "Crop: bottom right corner"
  heading: Start from an image
  private: The image stays in your browser.
  original: Your image # for screen readers
  preview: The picture it gives # for screen readers
  size: "Size: {width}×{height}"
  colours: "Colours: {number}"
  how_many: Number of colours # names that slider for screen readers
  threshold: Threshold # a slider: further right fills more squares
  invert: Swap filled and empty
  trim: Trim the margin
  blank: The picture is nearly blank
  solid: The picture is nearly solid
  use: Use this picture
  cancel: Cancel
  unreadable: It cannot be read as an image. Try a PNG, JPEG or SVG file.

draft:
  not_saved: This browser is not keeping your draft. Save a file before you leave.
  newer: A newer version of this site has saved your draft. Reload the page to go on with it; what you draw here is not saved.
  set_aside: Your earlier draft could not be read. It has been kept, unchanged, in this browser.
  download: Download it

# Why a file was not opened, here or in the solver. {kind} is a format, such as HEIC; {word} is quoted from the file.
errors:
  file_broken: There is a fault on line {line}.
  file_layout: Its contents do not make a puzzle.
  file_empty: It is empty.
  file_large: It is larger than {limit} MB.
  file_binary: It is neither a puzzle file nor an image.
  file_garbled: Its signs are garbled, as when a file mixes encodings. Save it all as UTF-8.
  file_image: It is an image in the {kind} format. Save it as PNG or JPEG.
  file_sheet: It is a workbook. Put an x in each filled cell and save the sheet as CSV. The command “nono convert” reads .xlsx and .ods, with their fill colours.
  file_packed: It is a {kind} archive. Unpack it first.
  file_document: It is a {kind} document. Save the puzzle as plain text or PNG.
  file_unknown: This is not a puzzle format that can be read here.
  file_colour: It has more than {limit} colours.
  file_shape: Its grid is triangular, and only rectangular ones are supported.
  file_side: Line {line} gives a side outside 1 to {limit} squares.
  file_sides: Each side must have 1 to {limit} squares.
  file_editor_side: It is {width}×{height}, and the editor takes up to {limit}×{limit}.
  file_no_solution: No picture fits its clues.
  file_undecided: It holds only clues, and they are too hard to solve here.
  file_lines: It has more than {limit} lines.
  file_fills: "Every cell is blank: CSV does not keep fill colours. Put an x in each filled cell, or give the workbook to the command “nono convert”."
  file_yaml: Only simple YAML is read here. Save it as JSON, or convert it with the command “nono convert”.
  file_syntax: The {kind} is not valid.
  file_doctype: The DOCTYPE cannot be used. Remove it, and write out any entities.
  file_incomplete: A puzzle needs a picture, or clues for both the rows and the columns.
  file_address: The ID, address or file is damaged or cut short.
  file_word: “{word}” is not understood here.
  file_twice: “{word}” is given twice.
  file_seed: This ID is a random seed, and holds no clues.
  file_size: The stated size does not match the clues or the squares.
  file_run: “{word}” is not a number. Write a clue like 3 1.
  file_clue: A clue cannot be read. It should be numbers from 1 that fit its line, or 0 alone.
  file_count: "Clues expected: {expected}. Clues found: {found}. Write 0 for an empty one."
  file_blank: It is not clear which blank lines are empty clues. Write 0 for an empty one.
  file_ambiguous: The clues can be read in more than one way. Put one on each line, under the headings “rows” and “columns”.
  file_totals: The rows add up to {across} and the columns to {down}. Check the numbers.
  file_disagree: The clues do not make one grid. Check the numbers, and put them under the headings “rows” and “columns”.
  file_square: "“{word}” is not a square. Write # for filled and . for empty."
  file_signs: Both “{one}” and “{other}” could mean filled. Use only one of them.
  file_ragged: A row’s length is {found}, where {expected} is expected.
  file_colour_name: "The colour “{word}” is not known. Write it like #ff0000."
  file_colour_lone: One colour is only in the rows’ clues, or only in the columns’.
  file_triangles: It has squares cut into triangles, which are not supported.
  file_mega: It has clues that span two lines, which are not supported.

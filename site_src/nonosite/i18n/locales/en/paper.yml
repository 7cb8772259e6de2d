# Printed worksheets (nono print). Space is fixed, so keep these short.
title: Nonograms
name: Name # before a line for the pupil's name
date: Date # before a line for the day's date
rules: The numbers give the runs of filled squares in each row and column, in order, with at least one empty square between runs. Fill what must be filled and cross out what must be empty. You never need to guess.
puzzle: Puzzle {number}
named: "Puzzle {number}: {name}" # on answer pages; {name} is what the picture shows
by: by {author}
answers: Answers
steps: Puzzle {number}, step by step
steps_key: Each step reads one line, which is outlined. Its new marks are black; earlier marks are grey.
row_step: "{number}. Row {line}: {technique}" # {technique} is a name such as Overlap
column_step: "{number}. Column {line}: {technique}"
page: Page {number}
part: "Rows {rows}, columns {columns}. Join the pages along the grid."
colour_rules: In a colour puzzle each number has the colour and symbol of its run. Runs of one colour need an empty square between them; runs of different colours may touch.
colour_steps_key: Each step reads one line, which is outlined, and says which squares to mark.

# What a search result says under each generated page's title.
daily: "The daily puzzle: a new nonogram to play."
archive: Every earlier daily puzzle in a calendar, with your streak and times.
library: Large and colour nonograms, by size and difficulty.
gallery: The pictures that you have won, and the puzzles that you have started.
play: Play as many nonograms as you like, by size and difficulty.
line: Type a clue, and see which squares of its line are certain.
make: "The editor: draw your own nonogram, check it and share it."
practice: Exercises in each technique, one line at a time.
puzzles: This site’s own nonograms.

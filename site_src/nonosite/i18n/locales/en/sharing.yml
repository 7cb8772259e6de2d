# What a shared link and the feed say.
day: "Puzzle for {date}"
puzzle: "A {size} nonogram that logic alone can solve. Difficulty: {level}."
colour_puzzle: "A {size} colour nonogram that logic alone can solve. Difficulty: {level}."
# For a page with no description in this language
site: "Nonograms: picture puzzles that logic alone can solve."
# Descriptions of the preview images
empty_grid: The puzzle’s empty grid and its clues
sample: A solved nonogram of a sailing boat

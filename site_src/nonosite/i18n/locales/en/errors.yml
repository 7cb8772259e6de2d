# Why a puzzle's ID, the part of a link after #, cannot be used.
id_long: The ID is longer than any puzzle’s.
id_seed: This ID is a random seed, and holds no clues.
id_size: An ID starts with its size and a colon, like “10x10:”.
length: Each side must have 1 to {limit} squares.
id_fixed: The ID has a comma, which gives fixed squares. A puzzle here has clues only.
id_count: "Clues needed for this size: {expected}. Clues in the ID: {found}. The link may have been cut short."
id_clue: Clue {number} of the ID is “{text}”. It should be numbers from 1, like 3.1.
contradiction: These clues contradict each other, so this puzzle has no solution.
no_luck: None of {tries} random grids could be solved by logic alone.
id_palette: A colour ID ends in 1 to 12 colours, each like ~ffd700. The link may have been cut short.

day: "Puzzel van {date}"
puzzle: "Een nonogram van {size} dat je met logica alleen oplost. Niveau: {level}."
colour_puzzle: "Een kleurennonogram van {size} dat je met logica alleen oplost. Niveau: {level}."
site: "Nonogrammen: beeldpuzzels die je met logica alleen oplost."
empty_grid: Het lege raster van de puzzel met de getallen
sample: Een opgelost nonogram van een zeilboot

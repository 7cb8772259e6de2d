clue: Opgave {clue}.
figure:
  one: "Lijn van {count} vakje: {stretches}."
  other: "Lijn van {count} vakjes: {stretches}."
stretch:
  filled: "{count} gevuld"
  empty: "{count} leeg"
  unknown: "{count} open"
fresh:
  filled: "{count} gevuld en uitgelicht"
  empty: "{count} leeg en uitgelicht"
  unknown: "{count} open en uitgelicht"
square:
  filled: "Vakje {square}: gevuld."
  empty: "Vakje {square}: leeg."
  unknown: "Vakje {square}: open."
given: Gegeven.
keys: Verplaats met de pijltjestoetsen. Spatie wisselt de markering, F vult, X kruist weg, Delete wist.

clue: Opgave
misfit: Past niet
certain: Zeker
step: Deze stap
nothing: Niets nieuws
placement: Optie {number}
puzzle: De puzzel
solution: Enige oplossing
one_solution: Een oplossing
another_solution: Nog een oplossing
stalled:
  one: "Vastgelopen: nog {count} vakje"
  other: "Vastgelopen: nog {count} vakjes"
row_sweep: "Ronde {count}: rijen"
column_sweep: "Ronde {count}: kolommen"
spoken:
  clues: "Een raster van {width} breed en {height} hoog. Opgaven van de rijen: {rows}. Opgaven van de kolommen: {columns}."
  row: "Rij {number}: {stretches}."

name: Uitgewerkte oplossing
grid: "Een raster van {width} breed en {height} hoog. Opgaven van de rijen: {rows}. Opgaven van de kolommen: {columns}."
previous: Vorige
next: Volgende
slider: Stap
position: Stap {number} van {total}
start: Begin
end: Einde
row: Rij {number}
column: Kolom {number}
clue: opgave {clue}
begin: Alleen de opgaven zijn bekend. Probeer elke stap eerst zelf te vinden.
solved: Opgelost. Aan alle opgaven is voldaan, dus elk vakje dat nog open is, is leeg.
stalled: Hier houdt de lijnlogica op. Geen enkele rij of kolom bewijst op zichzelf nog iets.
all: Alle stappen
passed:
  row:
    one: Rij {numbers} levert nog niets nieuws op.
    other: De rijen {numbers} leveren nog niets nieuws op.
  column:
    one: Kolom {numbers} levert nog niets nieuws op.
    other: De kolommen {numbers} leveren nog niets nieuws op.

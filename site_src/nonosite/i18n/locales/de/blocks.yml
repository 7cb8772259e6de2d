clue: Vorgabe
misfit: Passt nicht
certain: Sicher
step: Neu sicher
nothing: Nichts Neues
placement: Variante {number}
puzzle: Das Rätsel
solution: Einzige Lösung
one_solution: Eine Lösung
another_solution: Noch eine Lösung
stalled:
  one: "Stillstand: {count} Feld offen"
  other: "Stillstand: {count} Felder offen"
row_sweep: "Durchgang {count}: Zeilen"
column_sweep: "Durchgang {count}: Spalten"
spoken:
  clues: "Ein Gitter, {width} breit und {height} hoch. Vorgaben der Zeilen: {rows}. Vorgaben der Spalten: {columns}."
  row: "Zeile {number}: {stretches}."

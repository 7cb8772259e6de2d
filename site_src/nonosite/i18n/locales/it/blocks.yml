clue: Indizio
misfit: Non va bene
certain: Certe
step: Questo passo
nothing: Nessuna
placement: Modo {number}
puzzle: Lo schema
solution: L’unica soluzione
one_solution: Una soluzione
another_solution: Un’altra soluzione
stalled:
  one: "Stallo: resta {count} casella"
  other: "Stallo: restano {count} caselle"
row_sweep: "Giro {count}: righe"
column_sweep: "Giro {count}: colonne"
spoken:
  clues: "Griglia larga {width} e alta {height}. Indizi delle righe: {rows}. Indizi delle colonne: {columns}."
  row: "Riga {number}: {stretches}."

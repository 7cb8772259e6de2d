clue: Pista
misfit: No encaja
certain: Seguras
step: Este paso
nothing: Ninguna
placement: Forma {number}
puzzle: El nonograma
solution: Su única solución
one_solution: Una solución
another_solution: Otra solución
stalled:
  one: "Atasco: queda {count} casilla"
  other: "Atasco: quedan {count} casillas"
row_sweep: "Pasada {count}: filas"
column_sweep: "Pasada {count}: columnas"
spoken:
  clues: "Cuadrícula de {width} de ancho y {height} de alto. Pistas de las filas: {rows}. Pistas de las columnas: {columns}."
  row: "Fila {number}: {stretches}."

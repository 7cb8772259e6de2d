clue: Indice
misfit: Ne convient pas
certain: Certain
step: Cette étape
nothing: Rien de neuf
placement: Option {number}
puzzle: La grille
solution: Sa seule solution
one_solution: Une solution
another_solution: Une autre solution
stalled:
  one: "Impasse : il reste {count} case"
  other: "Impasse : il reste {count} cases"
row_sweep: "Passage {count} : rangées"
column_sweep: "Passage {count} : colonnes"
spoken:
  clues: "Une grille de {width} de large sur {height} de haut. Indices des rangées : {rows}. Indices des colonnes : {columns}."
  row: "Rangée {number} : {stretches}."

clue: Pista
misfit: Não serve
certain: Certas
step: Este passo
nothing: Nenhuma
placement: Forma {number}
puzzle: O nonograma
solution: A única solução
one_solution: Uma solução
another_solution: Outra solução
stalled:
  one: "Impasse: falta {count} casa"
  other: "Impasse: faltam {count} casas"
row_sweep: "Ronda {count}: linhas"
column_sweep: "Ronda {count}: colunas"
spoken:
  clues: "Grelha com {width} de largura e {height} de altura. Pistas das linhas: {rows}. Pistas das colunas: {columns}."
  row: "Linha {number}: {stretches}."

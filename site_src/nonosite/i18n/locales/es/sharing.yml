day: "Nonograma del {date}"
puzzle: "Un nonograma de {size} que se resuelve solo con lógica. Dificultad: {level}."
colour_puzzle: "Un nonograma en color de {size} que se resuelve solo con lógica. Dificultad: {level}."
site: "Nonogramas: dibujos que se descubren solo con lógica."
empty_grid: La cuadrícula vacía con sus números
sample: Un nonograma resuelto de un velero

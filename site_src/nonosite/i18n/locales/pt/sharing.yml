day: "Nonograma de {date}"
puzzle: "Um nonograma de {size} que se resolve só com lógica. Dificuldade: {level}."
colour_puzzle: "Um nonograma a cores de {size} que se resolve só com lógica. Dificuldade: {level}."
site: "Nonogramas: desenhos que se descobrem só com lógica."
empty_grid: A grelha vazia com os seus números
sample: Um nonograma resolvido de um barco à vela

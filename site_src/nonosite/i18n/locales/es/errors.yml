id_long: El ID es más largo que el de cualquier nonograma.
id_seed: Este ID es una semilla aleatoria y no contiene pistas.
id_size: Un ID empieza por el tamaño y dos puntos, como «10x10:».
length: Cada lado debe tener de 1 a {limit} casillas.
id_fixed: El ID lleva una coma, que indica casillas prefijadas. Aquí los nonogramas solo tienen pistas.
id_count: "Pistas necesarias para este tamaño: {expected}. Pistas en el ID: {found}. Puede que el enlace esté cortado."
id_clue: La pista {number} del ID es «{text}». Deben ser números a partir de 1, como 3.1.
contradiction: Estas pistas se contradicen, así que el nonograma no tiene solución.
no_luck: De {tries} cuadrículas aleatorias, ninguna se podía resolver solo con lógica.
id_palette: Un ID en color termina con entre 1 y 12 colores, cada uno como ~ffd700. Puede que el enlace esté cortado.

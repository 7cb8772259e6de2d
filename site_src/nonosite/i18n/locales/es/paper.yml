title: Nonogramas
name: Nombre
date: Fecha
rules: Los números indican, en orden, los grupos de casillas pintadas de cada fila y columna, con al menos una casilla vacía entre grupos. Pinta lo que deba ir pintado y tacha lo que deba quedar vacío. Nunca hace falta adivinar.
puzzle: Nonograma {number}
named: "Nonograma {number}: {name}"
by: de {author}
answers: Soluciones
steps: Nonograma {number}, paso a paso
steps_key: Cada paso examina la línea recuadrada. Las marcas nuevas van en negro; las anteriores, en gris.
row_step: "{number}. Fila {line}: {technique}"
column_step: "{number}. Columna {line}: {technique}"
page: Página {number}
part: "Filas {rows}, columnas {columns}. Une las páginas por la cuadrícula."
colour_rules: En un nonograma en color, cada número lleva el color y el símbolo de su grupo. Entre grupos del mismo color hace falta una casilla vacía; los de colores distintos pueden tocarse.
colour_steps_key: Cada paso examina la línea recuadrada y dice qué casillas marcar.

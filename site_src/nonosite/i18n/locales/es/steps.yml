name: Solución paso a paso
grid: "Cuadrícula de {width} de ancho y {height} de alto. Pistas de las filas: {rows}. Pistas de las columnas: {columns}."
previous: Atrás
next: Siguiente
slider: Paso
position: Paso {number} de {total}
start: Inicio
end: Fin
row: Fila {number}
column: Columna {number}
clue: pista {clue}
begin: Solo se conocen las pistas. Antes de cada paso, intenta descubrirlo tú.
solved: Resuelto. Se cumplen todas las pistas, así que las casillas que siguen en blanco están vacías.
stalled: La lógica por líneas se detiene aquí. Ninguna fila ni columna demuestra nada más por sí sola.
all: Todos los pasos
passed:
  row:
    one: La fila {numbers} aún no da nada nuevo.
    other: Las filas {numbers} aún no dan nada nuevo.
  column:
    one: La columna {numbers} aún no da nada nuevo.
    other: Las columnas {numbers} aún no dan nada nuevo.

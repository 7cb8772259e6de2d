unreadable: El navegador no pudo leer el archivo.

notes:
  rows_first: La primera lista se tomó como las filas. Si el dibujo sale de lado, titula las listas «filas» y «columnas».
  columns_first: La primera lista se tomó como las columnas. Si el dibujo sale de lado, titula las listas «filas» y «columnas».
  heading: La línea {line} se tomó como título, y no como parte del dibujo.
  doubled: "Cada █ se tomó como una casilla. Si dos forman una, sustituye cada par por #."
  spaced: Una de cada dos columnas está vacía y se omitió. Para conservarlas, escribe . para una casilla vacía.
  margin: Las celdas vacías de la derecha o de abajo se tomaron como parte del dibujo.
  blank_row: La línea {line} está en blanco y se tomó como una fila vacía.
  blank_stray: La línea {line} está en blanco y se omitió.
  marks: El archivo tiene casillas dadas o marcadas ({count}). No forman parte de las pistas.
  garbled: Hay letras de la línea {line} que parecen dañadas, como cuando un archivo mezcla codificaciones. Revísalas.
  wrong_answer: La solución del archivo no cumple sus pistas y se omitió.
  colours_picked: El archivo no define todos sus colores, así que se eligieron algunos.
  colours_merged: La imagen tiene {found} colores. Los más parecidos se unieron para dejar {kept}.
  blank_clue: Se omitió una línea en blanco entre las pistas. Escribe 0 para una pista vacía.

intro: Haz un dibujo. Las pistas se actualizan sobre la marcha, y un solucionador te dice si se puede resolver sin adivinar.
grid: Tu dibujo, de {width} de ancho y {height} de alto
keys: Haz clic o arrastra para pintar y borrar. Con las flechas te mueves y con Espacio dibujas; mantenlo pulsado para arrastrar.
touch: Toca o arrastra para pintar y borrar. Con dos dedos amplías y mueves la cuadrícula.
stuck_square: La lógica por líneas no llega a esta casilla.
undo: Deshacer
redo: Rehacer
zoom: Casillas más grandes
fit: Mostrar toda la cuadrícula
new: Borrar y empezar otro dibujo
width: Ancho
height: Alto

tools:
  draw: Dibujar
  pen: Lápiz
  flood: Rellenar una zona
  mirror: Espejo
  mirror_across: Reflejar izquierda y derecha
  mirror_down: Reflejar arriba y abajo
  move: Mover el dibujo
  move_left: Mover una casilla a la izquierda
  move_up: Mover una casilla hacia arriba
  move_down: Mover una casilla hacia abajo
  move_right: Mover una casilla a la derecha

earlier:
  heading: Dibujos anteriores
  delete: Eliminar este dibujo
  restore: Eliminado. Recuperarlo
title: Título
author: Autor
more: Derechos, licencia y descripción
copyright: Derechos de autor
licence: Licencia
description: Descripción
colour:
  choice: Tipo de dibujo
  stop: Blanco y negro
  start: Color
  add: Añadir un color
  change: Cambiar este color
  remove: Quitar este color y sus casillas
  close: "Hay dos colores difíciles de distinguir: {one} y {other}."
  pale: "Un color es difícil de distinguir de una casilla vacía: {one}."

print:
  button: Imprimir
  answer: Solución

verdict:
  label: Veredicto
  blank: Aún no hay dibujo
  blank_text: Toca o arrastra en la cuadrícula para pintar casillas, o parte de una imagen.
  checking: Comprobando…
  fair: No hace falta adivinar
  fair_text: "Tiene una sola solución, y la lógica por líneas la encuentra. Dificultad: {level}."
  stalled: La lógica por líneas se atasca
  undecided_text: No se sabe si tiene una sola solución.
  unique: "Experto: una sola solución"
  expert_text: Hace falta razonar con «y si».
  multiple_text: Sus pistas también encajan con otro dibujo.
  multiple: Más de una solución
  stuck_text:
    one: La lógica por líneas no llega a la casilla rayada.
    other: La lógica por líneas no llega a las casillas rayadas, {count} en total.
  unavailable: No se ha podido comprobar el dibujo
  again: Comprobar de nuevo
fix:
  looking: Buscando un pequeño retoque…
  cures: Cualquiera de estos cambios lo arregla.
  eases: Con cualquiera de estos cambios basta la lógica por líneas.
  helps: No se ha encontrado un arreglo rápido, pero cada uno de estos cambios ayuda.
  none: No se ha encontrado un arreglo rápido. Suele ayudar usar formas más gruesas y menos casillas sueltas.
  fill: Pintar fila {row}, columna {col}
  colour: "Fila {row}, columna {col}: {colour}"
  clear: Borrar fila {row}, columna {col}
  left:
    one: Queda {count} casilla rayada
    other: Quedan {count} casillas rayadas
share:
  heading: Compartir
  play: Jugar
  copy: Copiar enlace
  copied: Enlace copiado. Contiene las pistas, pero no el título ni tu nombre.
  by_hand: Copia el enlace de este cuadro.
  link: Enlace al nonograma
files:
  heading: Archivos
  open: Abrir archivo
  image: Abrir imagen
  format: Formato
  save: Guardar
  formats:
    non: .non
    xml: XML de webpbn
    tatham: ID de Tatham
    nin: .nin
    puzzlink: Enlace puzz.link
    text: Dibujo en texto
  opening: Abriendo {name}…
  opened: Se ha abierto {name}. Con Deshacer recuperas tu dibujo anterior.
  first_of: El archivo contiene {count} nonogramas, y este es el primero.
  ambiguous: Sus pistas admiten más de un dibujo, y este es uno de ellos.
  saved: Guardado como {name}.
  saved_bare: Guardado como {name}. Este formato no admite título ni autor.
  picture_lost: "Este formato solo guarda las pistas, que pueden valer para otros dibujos: el tuyo se perderá. Para conservarlo, guarda en .non o XML."
  no_colour: "No se ha guardado: el formato «{format}» no tiene colores. Elige .non o XML."
  not_opened: No se ha abierto el archivo {name}.
  noted: También se podía leer de otra forma, así que revisa el dibujo.
  unavailable: Los archivos necesitan el solucionador, que no ha podido iniciarse. Comprueba tu conexión y vuelve a intentarlo.
image:
  plain: Blanco y negro
  crop: Arrastra las esquinas para recortar.
  corner:
    top_left: "Recorte: esquina superior izquierda. Las flechas la mueven."
    top_right: "Recorte: esquina superior derecha"
    bottom_left: "Recorte: esquina inferior izquierda"
    bottom_right: "Recorte: esquina inferior derecha"
  heading: Partir de una imagen
  private: La imagen no sale de tu navegador.
  original: Tu imagen
  preview: El dibujo resultante
  size: "Tamaño: {width}×{height}"
  colours: "Colores: {number}"
  how_many: Número de colores
  threshold: Umbral
  invert: Invertir pintadas y vacías
  trim: Recortar el margen
  blank: El dibujo está casi vacío
  solid: El dibujo está casi todo relleno
  use: Usar este dibujo
  cancel: Cancelar
  unreadable: No se puede leer como imagen. Prueba con un archivo PNG, JPEG o SVG.
draft:
  not_saved: Este navegador no conserva tu borrador. Guarda un archivo antes de salir.
  newer: Una versión más reciente de este sitio ha guardado tu borrador. Recarga la página para seguir con él; lo que dibujes aquí no se guarda.
  set_aside: No se ha podido leer tu borrador anterior. Se conserva, intacto, en este navegador.
  download: Descargarlo

errors:
  file_broken: Hay un error en la línea {line}.
  file_layout: Su contenido no forma un nonograma.
  file_empty: Está vacío.
  file_large: Ocupa más de {limit} MB.
  file_binary: No es ni un nonograma ni una imagen.
  file_garbled: Los signos están dañados, como cuando un archivo mezcla codificaciones. Guárdalo todo como UTF-8.
  file_image: Es una imagen en formato {kind}. Guárdala como PNG o JPEG.
  file_sheet: Es un libro de hojas de cálculo. Pon una x en cada celda llena y guarda la hoja como CSV. El comando «nono convert» lee .xlsx y .ods con sus colores de relleno.
  file_packed: Es un archivo comprimido {kind}. Descomprímelo primero.
  file_document: Es un documento {kind}. Guarda el nonograma como texto sin formato o PNG.
  file_unknown: No es un formato de nonograma que se pueda leer aquí.
  file_colour: Tiene más de {limit} colores.
  file_shape: Su cuadrícula es triangular, y solo se admiten las rectangulares.
  file_side: La línea {line} indica un lado que no está entre 1 y {limit} casillas.
  file_sides: Cada lado debe tener de 1 a {limit} casillas.
  file_editor_side: Mide {width}×{height}, y el editor admite hasta {limit}×{limit}.
  file_no_solution: Ningún dibujo cumple sus pistas.
  file_undecided: Solo contiene pistas, y son demasiado difíciles para resolverlas aquí.
  file_lines: Tiene más de {limit} líneas.
  file_fills: "Todas las celdas están vacías: CSV no guarda los colores de relleno. Pon una x en cada celda llena, o pasa el libro al comando «nono convert»."
  file_yaml: Aquí solo se lee YAML sencillo. Guárdalo como JSON o conviértelo con el comando «nono convert».
  file_syntax: El {kind} no es válido.
  file_doctype: No se puede usar el DOCTYPE. Quítalo y sustituye las entidades por su texto.
  file_incomplete: Hace falta un dibujo, o pistas para las filas y para las columnas.
  file_address: El ID, la dirección o el archivo está dañado o cortado.
  file_word: «{word}» no se entiende aquí.
  file_twice: «{word}» aparece dos veces.
  file_seed: Este ID es una semilla aleatoria y no contiene pistas.
  file_size: El tamaño indicado no coincide con las pistas o las casillas.
  file_run: «{word}» no es un número. Escribe una pista como 3 1.
  file_clue: No se puede leer una pista. Debe tener números desde 1 que quepan en su línea, o un 0 solo.
  file_count: "Pistas esperadas: {expected}. Encontradas: {found}. Escribe 0 para una vacía."
  file_blank: No está claro qué líneas en blanco son pistas vacías. Escribe 0 para una vacía.
  file_ambiguous: Las pistas se pueden leer de varias formas. Pon una por línea, bajo los títulos «filas» y «columnas».
  file_totals: Las filas suman {across} y las columnas {down}. Revisa los números.
  file_disagree: Las pistas no forman una cuadrícula. Revisa los números y ponlos bajo los títulos «filas» y «columnas».
  file_square: "«{word}» no es una casilla. Escribe # para llena y . para vacía."
  file_signs: Tanto «{one}» como «{other}» pueden indicar una casilla llena. Usa solo uno.
  file_ragged: Una fila mide {found} en lugar de {expected}.
  file_colour_name: "El color «{word}» es desconocido. Escríbelo como #ff0000."
  file_colour_lone: Un color solo aparece en las pistas de las filas, o solo en las de las columnas.
  file_triangles: Tiene casillas divididas en triángulos, que no se admiten.
  file_mega: Tiene pistas que abarcan dos líneas, que no se admiten.

title: Analizador de líneas
intro: Escribe una pista y una longitud, marca las casillas que conozcas y descubre qué es seguro.
clue: Pista
length: Longitud
colour-help: "En color, añade a cada grupo una letra de la a a la l: 2a 1b."
marks: Casillas que conoces
marks-help: Toca una casilla una vez para pintarla y dos para tacharla.
clear: Borrar
needs-script: Para analizar tu propia línea hace falta JavaScript.
open-tool: Abrir en el analizador de líneas
headline:
  progress:
    one: "{count} casilla segura nueva"
    other: "{count} casillas seguras nuevas"
  stuck: Nada nuevo por ahora
  finished: Esta línea está completa
  too-long: La pista no cabe
  conflict: Las marcas contradicen la pista
  invalid: Corrige los datos de arriba para ver la respuesta
  no-answer: No ha llegado respuesta. Cambia la línea para reintentarlo.
tally:
  placements:
    one: "{count} colocación"
    other: "{count} colocaciones"
  filled: "{count} por pintar"
  empty: "{count} por tachar"
advice:
  fill:
    one: Pinta la casilla {squares}.
    other: Pinta las casillas {squares}.
  fill-colour:
    one: Pinta de {colour} la casilla {squares}.
    other: Pinta de {colour} las casillas {squares}.
  cross:
    one: Tacha la casilla {squares}.
    other: Tacha las casillas {squares}.
  stuck: Cada casilla dudosa aún puede ir pintada o vacía. Prueba con una línea que cruce esta y vuelve cuando te dé una marca aquí.
  finished: Todas las casillas están marcadas y las marcas cumplen la pista.
  too-long: La pista necesita {count} casillas y la línea tiene {length}.
  stuck-colour: Cada casilla dudosa aún admite más de una marca. Prueba con una línea que cruce esta y vuelve cuando te dé una marca aquí.
  recheck-clue: Repasa los números de la pista y vuelve a contar las casillas de la línea.
  conflict:
    one: Con esta pista, la marca de la casilla {squares} no puede ser correcta.
    other: Con esta pista, las marcas de las casillas {squares} son incompatibles. Al menos una está mal.
  recheck-marks: Repasa la pista y su orden, y luego las líneas cruzadas de las que sacaste tus marcas.
sums:
  title: Las cuentas
  zero: La pista 0 no tiene grupos, así que todas las casillas están vacías.
  colour-gaps: Solo los vecinos del mismo color necesitan un hueco entre sí.
  one-run:
    one: Un solo grupo, sin huecos que sumar, necesita {count} casilla.
    other: Un solo grupo, sin huecos que sumar, necesita {count} casillas.
  runs:
    one: Los grupos de {runs}, más {count} hueco, necesitan {total} casillas.
    other: Los grupos de {runs}, más {count} huecos, necesitan {total} casillas.
  short:
    one: A la línea le falta {total} − {length} = {count} casilla.
    other: A la línea le faltan {total} − {length} = {count} casillas.
  slack: La holgura es {length} − {total} = {slack}.
  gives:
    one: "El grupo n.º {number} da {run} − {slack} = {count} casilla pintada: {squares}."
    other: "El grupo n.º {number} da {run} − {slack} = {count} casillas pintadas: {squares}."
  gives-nothing:
    one: El grupo n.º {numbers} no supera la holgura, así que no da nada.
    other: Los grupos número {numbers} no superan la holgura, así que no dan nada.
  exact: Sin holgura, todos los huecos quedan fijados también.
  marks: Esto vale para una línea en blanco. Las marcas pueden demostrar más, y la respuesta de arriba las tiene en cuenta.
placements:
  title: Las colocaciones
  note:
    one: Solo encaja una colocación, así que decide todas las casillas.
    other: La respuesta tiene en cuenta todas las colocaciones, {count} en total. Una casilla es segura cuando es igual en todas.
  range: Colocaciones {first} a {last}
  last: Colocación {last}
  page: Página
  pages: de {pages}
  first-page: Primera página
  previous-page: Página anterior
  next-page: Página siguiente
  last-page: Última página
figure:
  answer: La respuesta.
  conflict: Tus marcas, con las incompatibles resaltadas.
  placement: Colocación {number}.
share:
  copy-link: Copiar enlace
  copy-snippet: Copiar código HTML
  text: Texto para copiar
  link-copied: Enlace copiado. Abre el analizador con esta línea.
  snippet-copied: Código copiado. Pégalo en el HTML de tu página.
  by-hand: "Tu navegador no ha permitido copiar. El texto está seleccionado: cópialo del cuadro."
embed:
  not-started: El analizador no se ha iniciado en este marco. Puede que sus scripts estén bloqueados.
  open: Abrirlo en otra pestaña
errors:
  not-a-number: «{word}» no es un número entero.
  no-clue: Escribe una pista, como 4 3, o 0 para una línea vacía.
  zero-among-runs: El 0 indica una línea vacía, así que debe ir solo.
  long-run: Un grupo puede tener {limit} casillas como máximo.
  long-text: Usa {limit} caracteres como máximo.
  length: Escribe una longitud de 1 a {limit}.
  no-square: No hay casilla {square} en una línea de {length}.
  colour-run: En color, cada grupo necesita una letra de la a a la l, como en 2a 1b.
  colour-square: Da a la casilla {square} un color de la a a la l, como en {square}a.
  two-colours: La casilla {square} no puede tener dos colores.
  both-marks: La casilla {square} no puede estar pintada y vacía a la vez.
  page: Escribe una página de 1 a {last}.

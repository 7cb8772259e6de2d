intro: Elige una técnica y resuelve las líneas de una en una.
choices: Técnicas
heading: "Práctica: {technique}"
colour: Color
lesson: Leer la lección
task: Marca todas las casillas seguras, y ninguna más.
how: Pulsa una casilla una vez para pintarla y dos para tacharla.
how_colour: Elige un color. Pulsa una casilla una vez para pintarla y dos para tacharla.
crossing: "Bajo cada casilla: los colores de la pista que la cruza."
given: Las casillas grises vienen dadas.
line: La línea que hay que resolver.
check: Revisar
hint: Ayuda
next: Otra línea
answer: Ver la respuesta
streak: "Racha: {count}"
nothing_marked: Hay al menos una casilla segura. Márcala o pide ayuda.
perfect: Perfecto. Eso es todo lo que demuestra esta línea.
milestone: ¡Perfecto, y ya van {count} seguidas!
learnt: "Tres seguidas: ya dominas esta técnica."
outcome:
  right:
    one: "Bien: casilla {squares}."
    other: "Bien: casillas {squares}."
  missed:
    one: "Falta: la casilla {squares} es segura."
    other: "Faltan: las casillas {squares} son seguras."
  wrong:
    one: "Mal: la casilla {squares} lleva la marca contraria."
    other: "Mal: las casillas {squares} llevan la marca contraria."
  wrong_colour:
    one: "Mal: la casilla {squares} lleva otra marca."
    other: "Mal: las casillas {squares} llevan otras marcas."
  unproved:
    one: "Sin demostrar: la casilla {squares} puede ir pintada o vacía."
    other: "Sin demostrar: las casillas {squares} pueden ir pintadas o vacías."
could_be:
  colour: "Esto también cumple la pista, con la casilla {square} de color {colour}:"
  filled: "Esto también cumple la pista, con la casilla {square} pintada:"
  empty: "Esto también cumple la pista, con la casilla {square} vacía:"
note:
  right: Bien.
  missed: Falta.
  wrong: Mal.
  unproved: Sin demostrar.
about:
  zero: Una pista 0 deja vacía toda su línea.
  exact-fit: Si los grupos y sus huecos ocupan todo el sitio que hay, solo caben de una forma.
  overlap: Lo que un grupo cubre tanto en un extremo como en el otro, lo cubre siempre.
  complete: Cuando ya están todos los grupos, el resto de la línea queda vacío.
  edge: Un grupo que cubre una casilla cerca de un borde o de una cruz tiene que estirarse hacia el otro lado.
  cap: Un grupo que ya tiene su longitud necesita una casilla vacía a cada lado.
  small-gap: Un hueco demasiado corto para cualquier grupo que pudiera ir ahí queda vacío.
  out-of-reach: Una casilla a la que no llega ningún grupo queda vacía.
  join: Entre dos bloques que tienen que ser el mismo grupo se pinta todo.
  split: Una casilla que uniría dos bloques en un grupo demasiado largo queda vacía.
  compare: Si no funciona nada más sencillo, prueba todas las formas y quédate con lo que tengan en común.
  colour: Los grupos de distinto color pueden tocarse. Solo los del mismo color necesitan un hueco.
  shared-colour: Una casilla solo puede llevar un color que esté en sus dos pistas.

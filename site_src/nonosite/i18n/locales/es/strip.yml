clue: Pista {clue}.
figure:
  one: "Línea de {count} casilla: {stretches}."
  other: "Línea de {count} casillas: {stretches}."
stretch:
  filled: { one: "{count} pintada", other: "{count} pintadas" }
  empty: { one: "{count} vacía", other: "{count} vacías" }
  unknown: { one: "{count} dudosa", other: "{count} dudosas" }
fresh:
  filled: { one: "{count} pintada y resaltada", other: "{count} pintadas y resaltadas" }
  empty: { one: "{count} vacía y resaltada", other: "{count} vacías y resaltadas" }
  unknown: { one: "{count} dudosa y resaltada", other: "{count} dudosas y resaltadas" }
square:
  filled: "Casilla {square}: pintada."
  empty: "Casilla {square}: vacía."
  unknown: "Casilla {square}: dudosa."
given: Viene dada.
keys: Con las flechas te mueves. Espacio cambia la marca, F pinta, X tacha y Supr borra.

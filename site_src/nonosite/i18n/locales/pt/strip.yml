clue: Pista {clue}.
figure:
  one: "Fila de {count} casa: {stretches}."
  other: "Fila de {count} casas: {stretches}."
stretch:
  filled: { one: "{count} pintada", other: "{count} pintadas" }
  empty: { one: "{count} vazia", other: "{count} vazias" }
  unknown: { one: "{count} incerta", other: "{count} incertas" }
fresh:
  filled: { one: "{count} pintada e realçada", other: "{count} pintadas e realçadas" }
  empty: { one: "{count} vazia e realçada", other: "{count} vazias e realçadas" }
  unknown: { one: "{count} incerta e realçada", other: "{count} incertas e realçadas" }
square:
  filled: "Casa {square}: pintada."
  empty: "Casa {square}: vazia."
  unknown: "Casa {square}: incerta."
given: Já vem marcada.
keys: As setas movem. Espaço muda a marca, F pinta, X risca e Delete apaga.

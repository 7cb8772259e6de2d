clue: Indizio {clue}.
figure:
  one: "Linea di {count} casella: {stretches}."
  other: "Linea di {count} caselle: {stretches}."
stretch:
  filled: { one: "{count} piena", other: "{count} piene" }
  empty: { one: "{count} vuota", other: "{count} vuote" }
  unknown: { one: "{count} incerta", other: "{count} incerte" }
fresh:
  filled: { one: "{count} piena ed evidenziata", other: "{count} piene ed evidenziate" }
  empty: { one: "{count} vuota ed evidenziata", other: "{count} vuote ed evidenziate" }
  unknown: { one: "{count} incerta ed evidenziata", other: "{count} incerte ed evidenziate" }
square:
  filled: "Casella {square}: piena."
  empty: "Casella {square}: vuota."
  unknown: "Casella {square}: incerta."
given: Già data.
keys: Con le frecce ti sposti. Spazio cambia il segno, F riempie, X barra, Canc cancella.

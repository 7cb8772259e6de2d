clue: Vorgabe {clue}.
figure:
  one: "Linie mit {count} Feld: {stretches}."
  other: "Linie mit {count} Feldern: {stretches}."
stretch:
  filled: "{count} gefüllt"
  empty: "{count} leer"
  unknown: "{count} offen"
fresh:
  filled: "{count} gefüllt und hervorgehoben"
  empty: "{count} leer und hervorgehoben"
  unknown: "{count} offen und hervorgehoben"
square:
  filled: "Feld {square}: gefüllt."
  empty: "Feld {square}: leer."
  unknown: "Feld {square}: offen."
given: Nicht änderbar.
keys: Die Pfeiltasten bewegen. Die Leertaste wechselt die Markierung, F füllt, X durchkreuzt, Entf löscht.

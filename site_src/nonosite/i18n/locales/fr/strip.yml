clue: Indice {clue}.
figure:
  one: "Ligne de {count} case : {stretches}."
  other: "Ligne de {count} cases : {stretches}."
stretch:
  filled:
    one: "{count} pleine"
    other: "{count} pleines"
  empty:
    one: "{count} vide"
    other: "{count} vides"
  unknown:
    one: "{count} inconnue"
    other: "{count} inconnues"
fresh:
  filled:
    one: "{count} pleine en évidence"
    other: "{count} pleines en évidence"
  empty:
    one: "{count} vide en évidence"
    other: "{count} vides en évidence"
  unknown:
    one: "{count} inconnue en évidence"
    other: "{count} inconnues en évidence"
square:
  filled: "Case {square} : pleine."
  empty: "Case {square} : vide."
  unknown: "Case {square} : inconnue."
given: Imposée.
keys: Les flèches déplacent. Espace change la marque, F remplit, X barre, Suppr efface.

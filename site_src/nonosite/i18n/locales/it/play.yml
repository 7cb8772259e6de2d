size: Dimensioni
side:
  5: Facile
  10: Medio
  15: Difficile
pictures: Disegni
patterns: Casuali
source: Tipo di schema
new: Nuovo
failed: Impossibile caricare un nuovo schema.

size: Dimensioni
side:
  5: Mini
  10: Piccolo
  15: Medio
  20: Grande
  25: Molto grande
  30: Enorme
pictures: Disegni
patterns: Casuali
source: Tipo di schema
new: Nuovo
failed: Impossibile caricare un nuovo schema.
level: Difficoltà
any_level: Ogni livello

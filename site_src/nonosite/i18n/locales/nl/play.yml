size: Grootte
side:
  5: Mini
  10: Klein
  15: Middel
  20: Groot
  25: Heel groot
  30: Enorm
pictures: Plaatjes
patterns: Toeval
source: Soort puzzel
new: Nieuw
failed: Er kon geen nieuwe puzzel worden geladen.
level: Niveau
any_level: Elk niveau

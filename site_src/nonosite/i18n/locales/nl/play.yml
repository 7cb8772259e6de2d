size: Grootte
side:
  5: Simpel
  10: Middel
  15: Moeilijk
pictures: Plaatjes
patterns: Toeval
source: Soort puzzel
new: Nieuw
failed: Er kon geen nieuwe puzzel worden geladen.

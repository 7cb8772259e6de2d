size: Größe
side:
  5: Leicht
  10: Mittel
  15: Schwer
pictures: Bilder
patterns: Zufall
source: Art des Rätsels
new: Neu
failed: Es konnte kein neues Rätsel geladen werden.

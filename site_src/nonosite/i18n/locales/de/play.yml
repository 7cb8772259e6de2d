size: Größe
side:
  5: Winzig
  10: Klein
  15: Mittel
  20: Groß
  25: Sehr groß
  30: Riesig
pictures: Bilder
patterns: Zufall
source: Art des Rätsels
new: Neu
failed: Es konnte kein neues Rätsel geladen werden.
level: Schwierigkeit
any_level: Jede Stufe

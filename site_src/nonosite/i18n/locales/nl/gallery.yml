empty: Elke tekening die je oplost, komt hier in kleur te hangen.
start: Los je eerste op
started: Mee bezig
untitled: Zonder titel
from:
  unlimited: Eindeloos
  library: Bibliotheek
  other: Puzzel

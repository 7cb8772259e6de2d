empty: Jedes Bild, das du löst, hängt hier in Farbe.
start: Löse dein erstes
started: Angefangen
untitled: Ohne Titel
from:
  unlimited: Endlos
  library: Bibliothek
  other: Rätsel

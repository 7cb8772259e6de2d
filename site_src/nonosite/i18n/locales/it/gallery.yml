empty: Ogni disegno che risolvi viene esposto qui, a colori.
start: Risolvi il primo
started: In corso
untitled: Senza titolo
from:
  unlimited: Infinito
  library: Biblioteca
  other: Schema

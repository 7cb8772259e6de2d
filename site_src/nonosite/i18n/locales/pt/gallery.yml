empty: Cada desenho que resolveres fica exposto aqui, a cores.
start: Resolve o primeiro
started: Em curso
untitled: Sem título
from:
  unlimited: Sem limite
  library: Biblioteca
  other: Nonograma

empty: Cada dibujo que resuelvas se expone aquí, en color.
start: Resuelve el primero
started: En curso
untitled: Sin título
from:
  unlimited: Sin límite
  library: Biblioteca
  other: Nonograma

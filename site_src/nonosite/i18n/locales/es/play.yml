size: Tamaño
side:
  5: Fácil
  10: Medio
  15: Difícil
pictures: Dibujos
patterns: Al azar
source: Tipo de nonograma
new: Nuevo
failed: No se ha podido cargar otro nonograma.

size: Tamaño
side:
  5: Mini
  10: Pequeño
  15: Mediano
  20: Grande
  25: Muy grande
  30: Enorme
pictures: Dibujos
patterns: Al azar
source: Tipo de nonograma
new: Nuevo
failed: No se ha podido cargar otro nonograma.
level: Dificultad
any_level: Todo nivel

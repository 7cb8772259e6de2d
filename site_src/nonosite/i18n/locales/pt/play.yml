size: Tamanho
side:
  5: Fácil
  10: Médio
  15: Difícil
pictures: Desenhos
patterns: Ao acaso
source: Tipo de nonograma
new: Novo
failed: Não foi possível carregar outro nonograma.

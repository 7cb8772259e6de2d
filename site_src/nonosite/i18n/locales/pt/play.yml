size: Tamanho
side:
  5: Mini
  10: Pequeno
  15: Médio
  20: Grande
  25: Muito grande
  30: Enorme
pictures: Desenhos
patterns: Ao acaso
source: Tipo de nonograma
new: Novo
failed: Não foi possível carregar outro nonograma.
level: Dificuldade
any_level: Qualquer nível

size: Taille
side:
  5: Mini
  10: Petite
  15: Moyenne
  20: Grande
  25: Très grande
  30: Géante
pictures: Dessins
patterns: Hasard
source: Type de grille
new: Nouvelle
failed: Impossible de charger une nouvelle grille.
level: Difficulté
any_level: Tout niveau

size: Taille
side:
  5: Facile
  10: Moyen
  15: Difficile
pictures: Dessins
patterns: Hasard
source: Type de grille
new: Nouvelle
failed: Impossible de charger une nouvelle grille.

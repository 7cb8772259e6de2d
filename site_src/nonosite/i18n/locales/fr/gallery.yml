empty: Chaque dessin que vous découvrez s’expose ici, en couleurs.
start: Découvrir le premier
started: En cours
untitled: Sans titre
from:
  unlimited: Illimité
  library: Bibliothèque
  other: Grille

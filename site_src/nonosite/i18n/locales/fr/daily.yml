new_day: La nouvelle grille du jour est prête.
play: Jouer
later: Plus tard
no_such_day: Il n’y a pas de grille à cette adresse
not_a_date: « {text} » n’est pas une date de la forme 2026-12-01.
early: Ce jour n’est pas encore arrivé chez vous.

day: "Grille du {date}"
puzzle: "Un nonogramme de {size} qui se résout par la seule logique. Difficulté : {level}."
colour_puzzle: "Un nonogramme en couleurs de {size} qui se résout par la seule logique. Difficulté : {level}."
site: "Des nonogrammes : des dessins à découvrir par la seule logique."
empty_grid: La grille vide et ses indices
sample: Un nonogramme résolu représentant un voilier

empty: Chaque dessin que vous découvrez s’expose ici, en couleurs.
start: Découvrir le premier

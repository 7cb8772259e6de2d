colour: { key: "1–9, J, K, L", does: Choisir une couleur }
pencil: { key: D, does: Activer ou désactiver le crayon }
clue:
  key: R, C
  does: Aller à l’indice de la rangée ou de la colonne ; Espace coche un nombre, Échap revient
measure: { key: M, does: Mesurer le bloc ou l’espace }
zoom: { key: "+, −, Ctrl + molette", does: Zoomer }
fit: { key: "0", does: Afficher toute la grille }
measured: "{mark} : {across} en largeur, {down} en hauteur"
ruler: Mesurer sans marquer

title: Nonogramme
copy: Copier le code d’intégration
copied: Code copié. Collez-le dans le HTML de votre page.
each_day: Il affiche chaque nouvelle grille dès sa parution.
by_hand: 'Votre navigateur n’a pas autorisé la copie. Le texte est sélectionné : copiez-le depuis le champ.'
not_started: La grille n’a pas démarré dans ce cadre. Ses scripts sont peut-être bloqués.
no_puzzle: 'Cette adresse ne désigne aucune grille. Ajoutez-y # et l’identifiant d’une grille.'

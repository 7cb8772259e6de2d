id_long: L’identifiant est plus long que celui de n’importe quelle grille.
id_seed: Cet identifiant est une graine aléatoire et ne contient aucun indice.
id_size: Un identifiant commence par la taille suivie d’un deux-points, comme « 10x10: ».
length: Chaque côté doit compter de 1 à {limit} cases.
id_fixed: L’identifiant contient une virgule, qui impose des cases. Ici, une grille n’a que des indices.
id_count: "Indices nécessaires pour cette taille : {expected}. Indices dans l’identifiant : {found}. Le lien a peut-être été tronqué."
id_clue: L’indice {number} de l’identifiant est « {text} ». Il faut des nombres à partir de 1, comme 3.1.
contradiction: "Ces indices se contredisent : cette grille n’a pas de solution."
no_luck: Aucune des {tries} grilles aléatoires ne se résolvait par la seule logique.
id_palette: Un identifiant en couleurs se termine par 1 à 12 couleurs, chacune de la forme ~ffd700. Le lien a peut-être été tronqué.

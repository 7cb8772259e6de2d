solved: Gagné !
share: Partager
copied: Copié, sans rien dévoiler.
next: Grille suivante
more: Continuer
archive: Archives
again: Recommencer
countdown: Prochaine grille du jour dans {time}
today: Jouer la grille du jour
practise: "Exercez-vous là où l’aide vous a servi :"
shared:
  unaided: "Nonogramme, {puzzle} : résolu en {time} sans aide."
  with_hints:
    one: "Nonogramme, {puzzle} : résolu en {time} avec {count} aide."
    other: "Nonogramme, {puzzle} : résolu en {time} avec {count} aides."

solved: Gagné !
share: Partager
copied: Copié, sans rien dévoiler.
next: Grille suivante
more: Continuer
archive: Archives
again: Recommencer
countdown: Prochaine grille du jour dans {time}
today: Jouer la grille du jour
practise: "Exercez-vous là où l’aide vous a le plus servi :"
shared:
  unaided: "Nonogramme, {puzzle} : résolu en {time} sans aide."
  plain: "Nonogramme, {puzzle} : résolu en {time}."
  with_hints:
    one: "Nonogramme, {puzzle} : résolu en {time} avec {count} aide."
    other: "Nonogramme, {puzzle} : résolu en {time} avec {count} aides."
caveat:
  mistakes_shown: Les erreurs étaient signalées.
  replay: C’était une nouvelle tentative.
keep:
  why: Votre série n’est enregistrée que dans ce navigateur, qui peut l’effacer.
  accept: Garder une copie
  decline: Plus tard

intro: Choisissez une technique et résolvez une ligne à la fois.
choices: Techniques
heading: "Exercice : {technique}"
colour: Couleur
lesson: Lire la leçon
task: Marquez toutes les cases certaines, et elles seules.
how: Appuyez une fois sur une case pour la remplir, deux fois pour la barrer.
how_colour: Choisissez une couleur. Appuyez une fois sur une case pour la remplir, deux fois pour la barrer.
crossing: "Sous chaque case : les couleurs de l’indice qui la croise."
given: Les cases grises sont données.
line: La ligne à résoudre.
check: Vérifier
hint: Aide
next: Ligne suivante
answer: Voir la réponse
streak: "Série : {count}"
nothing_marked: Au moins une case est certaine. Marquez-la, ou demandez une aide.
perfect: Parfait. C’est tout ce que prouve cette ligne.
milestone: Parfait, et cela fait {count} d’affilée !
learnt: "Trois de suite : cette technique est acquise."
outcome:
  right:
    one: "Juste : case {squares}."
    other: "Juste : cases {squares}."
  missed:
    one: "Oubli : la case {squares} est certaine."
    other: "Oubli : les cases {squares} sont certaines."
  wrong:
    one: "Erreur : la case {squares} demande la marque inverse."
    other: "Erreur : les cases {squares} demandent la marque inverse."
  wrong_colour:
    one: "Erreur : la case {squares} demande une autre marque."
    other: "Erreur : les cases {squares} demandent d’autres marques."
  unproved:
    one: "Sans preuve : la case {squares} peut être pleine ou vide."
    other: "Sans preuve : les cases {squares} peuvent être pleines ou vides."
could_be:
  colour: "Ceci respecte aussi l’indice, avec la case {square} en {colour} :"
  filled: "Ceci respecte aussi l’indice, avec la case {square} pleine :"
  empty: "Ceci respecte aussi l’indice, avec la case {square} vide :"
note:
  right: Juste.
  missed: Oubli.
  wrong: Erreur.
  unproved: Sans preuve.
about:
  zero: Avec l’indice 0, toute la ligne reste vide.
  exact-fit: Quand les blocs et leurs espaces prennent toute la place, ils ne tiennent que d’une façon.
  overlap: Ce qu’un bloc couvre poussé à un bout comme à l’autre, il le couvre toujours.
  complete: Une fois tous les blocs en place, le reste de la ligne est vide.
  edge: Tout près d’un bord ou d’une croix, un bloc doit s’étendre de l’autre côté.
  cap: Un bloc qui a atteint sa longueur demande une case vide à chaque bout.
  small-gap: Un espace trop court pour tous les blocs qui pourraient y aller est vide.
  out-of-reach: Une case qu’aucun bloc ne peut atteindre est vide.
  join: Entre deux morceaux qui sont forcément le même bloc, tout est plein.
  split: Une case qui réunirait deux morceaux en un bloc trop long est vide.
  compare: Quand rien de plus simple ne marche, essayez toutes les dispositions et gardez leurs points communs.
  colour: Des blocs de couleurs différentes peuvent se toucher. Seuls ceux de même couleur doivent être séparés.
  shared-colour: Une case ne peut prendre qu’une couleur présente dans ses deux indices.

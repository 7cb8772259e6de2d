title: Analyseur de ligne
intro: Saisissez un indice et une longueur, marquez les cases connues et voyez ce qui est certain.
clue: Indice
length: Longueur
colour-help: "En couleur, donnez à chaque bloc une lettre de a à l : 2a 1b."
marks: Cases connues
marks-help: Touchez une case une fois pour la remplir, deux fois pour la barrer.
clear: Effacer
needs-script: Il faut JavaScript pour analyser votre propre ligne.
open-tool: Ouvrir dans l’analyseur
headline:
  progress:
    one: "{count} nouvelle case est certaine"
    other: "{count} nouvelles cases sont certaines"
  stuck: Rien de neuf pour l’instant
  finished: Cette ligne est terminée
  too-long: L’indice ne tient pas dans la ligne
  conflict: Les marques contredisent l’indice
  invalid: Corrigez la saisie ci-dessus pour voir la réponse
  no-answer: Aucune réponse. Modifiez la ligne pour réessayer.
tally:
  placements:
    one: "{count} disposition"
    other: "{count} dispositions"
  filled: "{count} à remplir"
  empty: "{count} à barrer"
advice:
  fill:
    one: Remplissez la case {squares}.
    other: Remplissez les cases {squares}.
  fill-colour:
    one: Remplissez la case {squares} en {colour}.
    other: Remplissez les cases {squares} en {colour}.
  cross:
    one: Barrez la case {squares}.
    other: Barrez les cases {squares}.
  stuck: Chaque case inconnue peut encore être pleine ou vide. Essayez une ligne qui croise celle-ci, et revenez quand elle vous donnera une marque ici.
  finished: Toutes les cases sont marquées, et les marques respectent l’indice.
  too-long: L’indice demande {count} cases et la ligne n’en a que {length}.
  stuck-colour: Chaque case inconnue admet encore plusieurs marques. Essayez une ligne qui croise celle-ci, et revenez quand elle vous donnera une marque ici.
  recheck-clue: Vérifiez les nombres de l’indice et recomptez les cases de la ligne.
  conflict:
    one: Avec cet indice, la marque de la case {squares} est forcément fausse.
    other: Avec cet indice, les marques des cases {squares} se contredisent. Au moins l’une d’elles est fausse.
  recheck-marks: Vérifiez l’indice et son ordre, puis les lignes croisées d’où viennent vos marques.
sums:
  title: Le calcul
  zero: "L’indice 0 n’a aucun bloc : toutes les cases sont vides."
  colour-gaps: Seuls les voisins de même couleur doivent être séparés par un espace.
  one-run:
    one: Un seul bloc, sans espace à ajouter, demande {count} case.
    other: Un seul bloc, sans espace à ajouter, demande {count} cases.
  runs:
    one: Des blocs de {runs}, plus {count} espace, demandent {total} cases.
    other: Des blocs de {runs}, plus {count} espaces, demandent {total} cases.
  short:
    one: La ligne est trop courte de {total} − {length} = {count} case.
    other: La ligne est trop courte de {total} − {length} = {count} cases.
  slack: La marge est de {length} − {total} = {slack}.
  gives:
    one: "Le bloc nº {number} donne {run} − {slack} = {count} case pleine : {squares}."
    other: "Le bloc nº {number} donne {run} − {slack} = {count} cases pleines : {squares}."
  gives-nothing:
    one: "Le bloc nº {numbers} n’est pas plus long que la marge : il ne donne rien."
    other: "Les blocs nº {numbers} ne sont pas plus longs que la marge : ils ne donnent rien."
  exact: Sans marge, tous les espaces sont fixés eux aussi.
  marks: Ce calcul vaut pour une ligne vierge. Les marques peuvent prouver davantage, et la réponse ci-dessus en tient compte.
placements:
  title: Les dispositions
  note:
    one: "Une seule disposition convient : elle fixe toutes les cases."
    other: La réponse tient compte des {count} dispositions. Une case est certaine quand elle est identique dans chacune.
  range: Dispositions {first} à {last}
  last: Disposition {last}
  page: Page
  pages: sur {pages}
  first-page: Première page
  previous-page: Page précédente
  next-page: Page suivante
  last-page: Dernière page
figure:
  answer: La réponse.
  conflict: Vos marques, avec en évidence celles qui se contredisent.
  placement: Disposition {number}.
share:
  copy-link: Copier le lien
  copy-snippet: Copier le HTML
  text: Texte à copier
  link-copied: Lien copié. Il ouvre l’analyseur sur cette ligne.
  snippet-copied: Code copié. Collez-le dans le HTML de votre page.
  by-hand: "Votre navigateur n’a pas autorisé la copie. Le texte est sélectionné : copiez-le depuis le champ."
embed:
  not-started: L’analyseur n’a pas démarré dans ce cadre. Ses scripts sont peut-être bloqués.
  open: L’ouvrir dans un nouvel onglet
errors:
  not-a-number: « {word} » n’est pas un nombre entier.
  no-clue: Saisissez un indice, par exemple 4 3, ou 0 pour une ligne vide.
  zero-among-runs: 0 désigne une ligne vide et doit donc figurer seul.
  long-run: Un bloc compte au plus {limit} cases.
  long-text: Ne dépassez pas {limit} caractères.
  length: Saisissez une longueur de 1 à {limit}.
  no-square: Il n’y a pas de case {square} dans une ligne de longueur {length}.
  colour-run: En couleur, chaque bloc demande une lettre de a à l, comme dans 2a 1b.
  colour-square: Donnez à la case {square} une couleur de a à l, comme dans {square}a.
  two-colours: La case {square} ne peut pas avoir deux couleurs.
  both-marks: La case {square} ne peut pas être à la fois pleine et vide.
  page: Saisissez une page de 1 à {last}.

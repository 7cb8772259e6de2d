unreadable: Le navigateur n’a pas pu lire le fichier.

notes:
  rows_first: La première liste a été prise pour les lignes. Si le dessin est couché, intitulez les listes « lignes » et « colonnes ».
  columns_first: La première liste a été prise pour les colonnes. Si le dessin est couché, intitulez les listes « lignes » et « colonnes ».
  heading: La ligne {line} a été prise pour un titre, et non pour une ligne du dessin.
  doubled: "Chaque █ a été pris pour une case. S’il en faut deux par case, remplacez chaque paire par #."
  spaced: Une colonne sur deux est vide et a été ignorée. Pour les garder, écrivez . pour une case vide.
  margin: Les cellules vides à droite ou en bas ont été comptées dans le dessin.
  blank_row: La ligne {line} est blanche et a été prise pour une ligne vide du dessin.
  blank_stray: La ligne {line} est blanche et a été ignorée.
  marks: Le fichier contient des cases données ou marquées ({count}). Elles ne font pas partie des indices.
  garbled: Des lettres de la ligne {line} semblent altérées, comme quand un fichier mélange des encodages. Vérifiez-les.
  wrong_answer: La solution du fichier ne correspond pas à ses indices et a été ignorée.
  colours_picked: "Le fichier ne définit pas toutes ses couleurs : certaines ont été choisies."
  colours_merged: L’image a {found} couleurs. Les plus proches ont été fusionnées pour en garder {kept}.
  blank_clue: Une ligne blanche parmi les indices a été ignorée. Écrivez 0 pour un indice vide.

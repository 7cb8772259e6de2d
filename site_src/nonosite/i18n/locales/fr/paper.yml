title: Nonogrammes
name: Nom
date: Date
rules: Les nombres donnent, dans l’ordre, les blocs de cases pleines de chaque rangée et colonne, séparés par au moins une case vide. Remplissez ce qui doit être plein, barrez ce qui doit être vide. Jamais besoin de deviner.
puzzle: Grille {number}
named: "Grille {number} : {name}"
by: par {author}
answers: Solutions
steps: Grille {number}, pas à pas
steps_key: Chaque étape examine la ligne encadrée. Les nouvelles marques sont noires, les anciennes grises.
row_step: "{number}. Rangée {line} : {technique}"
column_step: "{number}. Colonne {line} : {technique}"
page: Page {number}
part: "Rangées {rows}, colonnes {columns}. Assemblez les pages le long de la grille."
colour_rules: Dans une grille en couleur, chaque nombre porte la couleur et le symbole de son bloc. Deux blocs de même couleur sont séparés par une case vide ; des blocs de couleurs différentes peuvent se toucher.
colour_steps_key: Chaque étape examine la ligne encadrée et indique les cases à marquer.

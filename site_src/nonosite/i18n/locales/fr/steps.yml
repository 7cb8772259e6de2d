name: Solution pas à pas
grid: "Une grille de {width} de large sur {height} de haut. Indices des rangées : {rows}. Indices des colonnes : {columns}."
previous: Retour
next: Suivant
slider: Étape
position: Étape {number} sur {total}
start: Début
end: Fin
row: Rangée {number}
column: Colonne {number}
clue: indice {clue}
begin: Seuls les indices sont connus. Avant chaque étape, essayez de la trouver vous-même.
solved: "C’est résolu. Tous les indices sont respectés : toute case encore inconnue est donc vide."
stalled: La logique ligne par ligne s’arrête ici. Aucune rangée ni colonne ne prouve plus rien à elle seule.
all: Toutes les étapes
passed:
  row:
    one: La rangée {numbers} ne donne encore rien de neuf.
    other: Les rangées {numbers} ne donnent encore rien de neuf.
  column:
    one: La colonne {numbers} ne donne encore rien de neuf.
    other: Les colonnes {numbers} ne donnent encore rien de neuf.

daily: "La grille quotidienne : un nouveau nonogramme à résoudre."
archive: Toutes les grilles passées dans un calendrier, avec votre série et vos temps.
library: De grands nonogrammes et des grilles en couleur, par taille et par difficulté.
gallery: Les dessins que vous avez découverts et les grilles commencées.
play: Jouez à autant de nonogrammes que vous voulez, par taille et par difficulté.
line: Saisissez un indice et voyez quelles cases de la ligne sont certaines.
make: "L’éditeur : dessinez votre nonogramme, vérifiez-le et partagez-le."
practice: Des exercices pour chaque technique, une ligne à la fois.
puzzles: Les nonogrammes propres à ce site.

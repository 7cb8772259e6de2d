intro: Dessinez. Les indices suivent au fur et à mesure, et un solveur vous dit si la grille se résout sans deviner.
grid: Votre dessin, {width} de large sur {height} de haut
keys: Cliquez ou glissez pour remplir et effacer. Les flèches déplacent, Espace dessine ; maintenez Espace pour tracer.
touch: Touchez ou glissez pour remplir et effacer. À deux doigts, zoomez et déplacez la grille.
stuck_square: La logique ligne par ligne n’atteint pas cette case.
undo: Annuler
redo: Rétablir
zoom: Agrandir les cases
fit: Afficher toute la grille
new: Tout effacer et commencer un autre dessin
width: Largeur
height: Hauteur

tools:
  draw: Dessin
  pen: Crayon
  flood: Remplir une zone
  mirror: Miroir
  mirror_across: Miroir gauche-droite
  mirror_down: Miroir haut-bas
  move: Déplacer le dessin
  move_left: Déplacer d’une case à gauche
  move_up: Déplacer d’une case vers le haut
  move_down: Déplacer d’une case vers le bas
  move_right: Déplacer d’une case à droite

earlier:
  heading: Dessins précédents
  delete: Supprimer ce dessin
  restore: Supprimé. Le rétablir
title: Titre
author: Auteur
more: Droits, licence et description
copyright: Droits d’auteur
licence: Licence
description: Description
colour:
  choice: Type de dessin
  stop: Noir et blanc
  start: Couleurs
  add: Ajouter une couleur
  change: Modifier cette couleur
  remove: Retirer cette couleur et ses cases
  close: "Deux couleurs sont difficiles à distinguer : {one} et {other}."
  pale: "Une couleur se distingue mal d’une case vide : {one}."

print:
  button: Imprimer
  answer: Solution

verdict:
  label: Verdict
  blank: Pas encore de dessin
  blank_text: Touchez la grille ou glissez dessus pour remplir des cases, ou partez d’une image.
  checking: Vérification…
  fair: Pas besoin de deviner
  fair_text: "Il y a une seule solution, et la logique ligne par ligne la trouve. Difficulté : {level}."
  stalled: La logique ligne par ligne bloque
  undecided_text: On ne sait pas s’il n’a qu’une solution.
  unique: "Expert : une seule solution"
  expert_text: Il faut raisonner par « et si ».
  multiple_text: Ses indices conviennent aussi à un autre dessin.
  multiple: Plusieurs solutions
  stuck_text:
    one: La logique ligne par ligne n’atteint pas la case hachurée.
    other: La logique ligne par ligne n’atteint pas les {count} cases hachurées.
  unavailable: Le dessin n’a pas pu être vérifié
  again: Revérifier
fix:
  looking: Recherche d’une petite retouche…
  cures: Une seule de ces retouches suffit, au choix.
  eases: Avec une seule de ces retouches, la logique ligne par ligne suffit.
  helps: Pas de remède rapide, mais chacune de ces retouches aide.
  none: Aucun remède rapide n’a été trouvé. Essayez des formes plus épaisses et moins de cases isolées.
  fill: Remplir rangée {row}, colonne {col}
  colour: "Rangée {row}, colonne {col} : {colour}"
  clear: Effacer rangée {row}, colonne {col}
  left:
    one: encore {count} case hachurée
    other: encore {count} cases hachurées
share:
  heading: Partager
  play: Jouer
  copy: Copier le lien
  copied: Lien copié. Il contient les indices, mais ni le titre ni votre nom.
  by_hand: Copiez le lien depuis ce champ.
  link: Lien vers la grille
files:
  heading: Fichiers
  open: Ouvrir fichier
  image: Ouvrir image
  format: Format
  save: Enregistrer
  formats:
    non: .non
    xml: XML webpbn
    tatham: ID Tatham
    nin: .nin
    puzzlink: URL puzz.link
    text: Dessin texte
  opening: Ouverture de {name}…
  opened: Le fichier {name} est ouvert. « Annuler » ramène votre dessin précédent.
  first_of: Le fichier contient {count} grilles ; voici la première.
  ambiguous: Plusieurs dessins correspondent à ses indices ; voici l’un d’eux.
  saved: Enregistré sous {name}.
  saved_bare: Enregistré sous {name}. Ce format ne conserve ni titre ni auteur.
  picture_lost: "Ce format ne garde que les indices, qui peuvent convenir à d’autres dessins : le vôtre sera perdu. Pour le garder, enregistrez en .non ou en XML."
  no_colour: "Non enregistré : le format « {format} » n’a pas de couleurs. Choisissez .non ou XML."
  not_opened: Le fichier {name} n’a pas été ouvert.
  noted: "Il pouvait aussi se lire autrement : vérifiez le dessin."
  unavailable: Les fichiers nécessitent le solveur, qui n’a pas pu démarrer. Vérifiez votre connexion et réessayez.
image:
  plain: Noir et blanc
  crop: Déplacez les coins pour recadrer.
  corner:
    top_left: "Recadrage : coin supérieur gauche. Les flèches le déplacent."
    top_right: "Recadrage : coin supérieur droit"
    bottom_left: "Recadrage : coin inférieur gauche"
    bottom_right: "Recadrage : coin inférieur droit"
  heading: Partir d’une image
  private: L’image reste dans votre navigateur.
  original: Votre image
  preview: Le dessin obtenu
  size: "Taille : {width}×{height}"
  colours: "Couleurs : {number}"
  how_many: Nombre de couleurs
  threshold: Seuil
  invert: Inverser plein et vide
  trim: Rogner la marge
  blank: L’image est presque vide
  solid: L’image est presque pleine
  use: Utiliser ce dessin
  cancel: Annuler
  unreadable: Il n’est pas lisible comme image. Essayez un fichier PNG, JPEG ou SVG.
draft:
  not_saved: Ce navigateur ne conserve pas votre brouillon. Enregistrez un fichier avant de partir.
  newer: Une version plus récente de ce site a enregistré votre brouillon. Rechargez la page pour le reprendre. Ce que vous dessinez ici n’est pas enregistré.
  set_aside: Votre ancien brouillon était illisible. Il est conservé tel quel dans ce navigateur.
  download: Le télécharger

errors:
  file_broken: Il y a une erreur à la ligne {line}.
  file_layout: Son contenu ne forme pas une grille.
  file_empty: Il est vide.
  file_large: Il dépasse {limit} Mo.
  file_binary: Ce n’est ni un fichier de grille ni une image.
  file_garbled: Les signes sont altérés, comme quand un fichier mélange des encodages. Enregistrez le tout en UTF-8.
  file_image: C’est une image au format {kind}. Enregistrez-la en PNG ou en JPEG.
  file_sheet: C’est un classeur. Mettez un x dans chaque cellule pleine et enregistrez la feuille en CSV. La commande « nono convert » lit les .xlsx et .ods avec leurs couleurs de remplissage.
  file_packed: C’est une archive {kind}. Décompressez-la d’abord.
  file_document: C’est un document {kind}. Enregistrez la grille en texte brut ou en PNG.
  file_unknown: Ce format de grille ne peut pas être lu ici.
  file_colour: Il a plus de {limit} couleurs.
  file_shape: Sa grille est triangulaire, et seules les grilles rectangulaires sont prises en charge.
  file_side: La ligne {line} indique un côté qui n’est pas compris entre 1 et {limit} cases.
  file_sides: Chaque côté doit compter de 1 à {limit} cases.
  file_editor_side: Sa grille mesure {width}×{height}, et l’éditeur s’arrête à {limit}×{limit}.
  file_no_solution: Aucun dessin ne correspond à ses indices.
  file_undecided: Il ne contient que des indices, trop difficiles à résoudre ici.
  file_lines: Il a plus de {limit} lignes.
  file_fills: "Toutes les cellules sont vides : le CSV ne garde pas les couleurs de remplissage. Mettez un x dans chaque cellule pleine, ou donnez le classeur à la commande « nono convert »."
  file_yaml: Seul le YAML simple est lu ici. Enregistrez-le en JSON, ou convertissez-le avec la commande « nono convert ».
  file_syntax: Le {kind} n’est pas valide.
  file_doctype: Le DOCTYPE est inutilisable. Supprimez-le et remplacez les entités par leur texte.
  file_incomplete: Il faut un dessin, ou des indices pour les lignes et pour les colonnes.
  file_address: L’identifiant, l’adresse ou le fichier est abîmé ou tronqué.
  file_word: « {word} » n’est pas compris ici.
  file_twice: « {word} » est indiqué deux fois.
  file_seed: Cet identifiant est une graine aléatoire et ne contient aucun indice.
  file_size: La taille indiquée ne correspond pas aux indices ou aux cases.
  file_run: « {word} » n’est pas un nombre. Écrivez un indice comme 3 1.
  file_clue: Un indice est illisible. Il faut des nombres à partir de 1 qui tiennent dans la ligne, ou un 0 seul.
  file_count: "Indices attendus : {expected}. Trouvés : {found}. Écrivez 0 pour un indice vide."
  file_blank: On ne sait pas quelles lignes blanches sont des indices vides. Écrivez 0 pour un indice vide.
  file_ambiguous: Les indices se lisent de plusieurs façons. Mettez-en un par ligne, sous les titres « lignes » et « colonnes ».
  file_totals: Les lignes totalisent {across} et les colonnes {down}. Vérifiez les nombres.
  file_disagree: Les indices ne forment pas une grille. Vérifiez les nombres et mettez-les sous les titres « lignes » et « colonnes ».
  file_square: "« {word} » n’est pas une case. Écrivez # pour pleine et . pour vide."
  file_signs: « {one} » et « {other} » peuvent tous deux désigner une case pleine. N’en gardez qu’un.
  file_ragged: Une ligne a une longueur de {found} au lieu de {expected}.
  file_colour_name: "La couleur « {word} » est inconnue. Écrivez-la comme #ff0000."
  file_colour_lone: Une couleur ne figure que dans les indices des lignes, ou que dans ceux des colonnes.
  file_triangles: Il a des cases coupées en triangles, qui ne sont pas prises en charge.
  file_mega: Il a des indices à cheval sur deux lignes, qui ne sont pas pris en charge.

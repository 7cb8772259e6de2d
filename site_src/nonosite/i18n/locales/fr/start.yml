offer:
  text: Premier nonogramme ?
  accept: Apprenez en 3 minutes
  decline: Non merci
step:
  full: Un dessin se cache ici. Le 5 veut dire cinq cases pleines côte à côte. Touchez-les, ou glissez dessus.
  gap: Voilà un bloc. Deux nombres, ce sont deux blocs, séparés par un espace vide. Remplissez les deux.
  cross: "L’espace doit rester vide : une croix vous le rappellera. Choisissez « {tool} », puis touchez l’espace."
  again: "Bravo. On remplit de nouveau : cette rangée a le même indice, vous savez quoi faire."
  overlap: Ce bloc de 3 peut être à gauche, à droite ou entre les deux. Remplissez la seule case qu’il couvre toujours.
  column: "Cette astuce s’appelle le recouvrement. Les colonnes aussi ont un indice : celle-ci veut un bloc de 4, et en est à 3."
  finish: Encore deux cases et le dessin est fini. Saurez-vous les trouver ?
  alone: Celle-ci est toute à vous. Commencez par les plus grands nombres, et ne marquez que ce qui est certain.
fault:
  too_long: "{line} : l’indice est {clue}, et cela ferait un bloc de {length}."
  filled: "{line} : l’indice est {clue}. En remplissant là, ses blocs ne tomberaient plus juste."
  crossed: "{line} : l’indice est {clue}. Une croix veut dire vide, et là, elle ne laisserait pas assez de place."
  unsure: Le bloc couvre peut-être cette case, ou peut-être pas. Une seule case est couverte où qu’il soit.
  guess: "Ni sa rangée ni sa colonne ne le prouve encore. Inutile de deviner : une autre case est certaine."
  elsewhere: "Une ligne à la fois. D’abord celle qui est éclairée : {line}."
  kept: Cette marque est déjà juste. Partez d’une case vierge.
won:
  guided: Vous l’avez trouvé sans jamais deviner.
  alone: Vous savez résoudre un nonogramme. Les grands se font exactement pareil.
picture:
  guided: Une maison !
  alone: Un cœur !
go_on: À vous d’en faire une
again: Recommencer
gentler: Un 10×10 tranquille
course: Apprendre toutes les techniques
keys: "Au clavier : les flèches déplacent, Espace marque, X change d’outil et H donne une aide."

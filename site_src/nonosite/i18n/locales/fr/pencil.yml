keep: Garder le crayon
drop: Gommer
kept: Marques au crayon gardées
dropped: Marques au crayon gommées

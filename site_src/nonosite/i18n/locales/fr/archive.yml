earlier: Mois précédent
later: Mois suivant
new: "{date}"
started: "{date} : grille remplie à {percent}"
won: "{date} : grille résolue, {name}"
unavailable: Le chargement a échoué. Vérifiez votre connexion.

new: Une nouvelle grille est prête.
not_yet: Cette grille n’est pas encore parue
come_back: Revenez le {date}.
first: La première grille date du {date}.
next_on: Prochaine grille le {date}
countdown: Prochaine grille dans {time}
latest: Jouer la dernière grille
streak: Série en cours

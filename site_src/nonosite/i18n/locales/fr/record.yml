time: Temps
best: Record
best_at: Record {size}
streak: Série en cours
longest: Meilleure série
wins: Victoires
solved: Résolues

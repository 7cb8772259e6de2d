time: Tiempo
best: Récord
best_at: Récord {size}
streak: Racha
longest: Mejor racha
wins: Victorias
solved: Resueltos

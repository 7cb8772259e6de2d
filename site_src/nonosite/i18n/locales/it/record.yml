time: Tempo
best: Record
best_at: Record {size}
streak: Giorni di fila
longest: Serie record
wins: Giorni vinti
solved: Risolti

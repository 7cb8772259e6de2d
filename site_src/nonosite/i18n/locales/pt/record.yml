time: Tempo
best: Recorde
best_at: Recorde {size}
streak: Série
longest: Melhor série
wins: Vitórias
solved: Resolvidos

time: Tijd
best: Beste tijd
best_at: Record {size}
streak: Dagreeks
longest: Langste reeks
wins: Dagzeges
solved: Opgelost

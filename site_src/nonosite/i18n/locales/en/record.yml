# Labels under big numbers, four to a row on a phone: keep them short.
time: Time
best: Best time
best_at: Best {size}
streak: Day streak
longest: Longest streak
wins: Days won
solved: Solved

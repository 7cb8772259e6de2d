time: Zeit
best: Bestzeit
best_at: Bestzeit {size}
streak: Tagesserie
longest: Längste Serie
wins: Tagessiege
solved: Gelöst

name: I tuoi progressi
count: "{count} su {total}"
begin: "Comincia: {title}"
next: "Avanti: {title}"
to_finish: Risolvi lo schema per finire la lezione.
finished: Lezione finita!
all_done: Hai finito il corso. Complimenti!
unaided: Un 15×15 senza aiuti
done: fatto
techniques: "Tecniche: {count} su {total}"
how: Una tecnica è tua quando risolvi lo schema della sua lezione senza aiuti su di essa, o tre linee di esercizio di fila.

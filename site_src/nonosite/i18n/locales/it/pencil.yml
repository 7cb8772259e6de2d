keep: Conferma la matita
drop: Cancella i segni
kept: Segni a matita confermati
dropped: Segni a matita cancellati

unreadable: Il browser non è riuscito a leggere il file.

notes:
  rows_first: Il primo elenco è stato letto come righe. Se il disegno è coricato, intitola gli elenchi «righe» e «colonne».
  columns_first: Il primo elenco è stato letto come colonne. Se il disegno è coricato, intitola gli elenchi «righe» e «colonne».
  heading: La riga {line} è stata letta come titolo, non come parte del disegno.
  doubled: "Ogni █ è stato letto come casella. Se due fanno una casella, sostituisci ogni coppia con #."
  spaced: Una colonna su due è vuota ed è stata tralasciata. Per tenerle, scrivi . per una casella vuota.
  margin: Le celle vuote a destra o in basso sono state lette come parte del disegno.
  blank_row: La riga {line} è bianca ed è stata letta come riga vuota del disegno.
  blank_stray: La riga {line} è bianca ed è stata tralasciata.
  marks: Il file ha caselle già date o segnate ({count}). Non fanno parte degli indizi.
  garbled: Alcune lettere della riga {line} sembrano alterate, come quando un file mescola più codifiche. Controllale.
  wrong_answer: La soluzione nel file non rispetta gli indizi ed è stata tralasciata.
  colours_picked: Il file non definisce tutti i colori, quindi alcuni sono stati scelti.
  colours_merged: L’immagine ha {found} colori. I più simili sono stati uniti per lasciarne {kept}.
  blank_clue: Una riga bianca tra gli indizi è stata tralasciata. Scrivi 0 per un indizio vuoto.

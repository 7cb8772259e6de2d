daily: "Lo schema del giorno: un nuovo nonogramma da giocare."
archive: Tutti gli schemi passati in un calendario, con la tua serie e i tuoi tempi.
library: Nonogrammi grandi e a colori, per dimensione e difficoltà.
gallery: I disegni che hai scoperto e gli schemi iniziati.
play: Gioca tutti i nonogrammi che vuoi, per dimensione e difficoltà.
line: Scrivi un indizio e guarda quali caselle della linea sono certe.
make: "L’editor: disegna il tuo nonogramma, verificalo e condividilo."
practice: Esercizi per ogni tecnica, una linea alla volta.
puzzles: I nonogrammi di questo sito.

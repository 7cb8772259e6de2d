name: Soluzione passo passo
grid: "Griglia larga {width} e alta {height}. Indizi delle righe: {rows}. Indizi delle colonne: {columns}."
previous: Indietro
next: Avanti
slider: Passo
position: Passo {number} di {total}
start: Inizio
end: Fine
row: Riga {number}
column: Colonna {number}
clue: indizio {clue}
begin: Si conoscono solo gli indizi. Prima di ogni passo, prova a trovarlo da te.
solved: Risolto. Tutti gli indizi sono rispettati, quindi le caselle ancora in bianco sono vuote.
stalled: La logica per linee si ferma qui. Nessuna riga o colonna, da sola, dimostra altro.
all: Tutti i passi
passed:
  row:
    one: La riga {numbers} per ora non dà nulla di nuovo.
    other: Le righe {numbers} per ora non danno nulla di nuovo.
  column:
    one: La colonna {numbers} per ora non dà nulla di nuovo.
    other: Le colonne {numbers} per ora non danno nulla di nuovo.

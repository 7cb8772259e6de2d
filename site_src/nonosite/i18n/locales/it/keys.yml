colour: { key: "1–9, J, K, L", does: Scegli un colore }
pencil: { key: D, does: Attiva o disattiva la matita }
clue:
  key: R, C
  does: Vai all’indizio della riga o della colonna; Spazio spunta un numero, Esc torna indietro
measure: { key: M, does: Misura il blocco o lo spazio }
zoom: { key: "+, −, Ctrl + rotella", does: Zoom }
fit: { key: "0", does: Mostra tutta la griglia }
measured: "{mark}: {across} in orizzontale, {down} in verticale"
ruler: Misura senza segnare

colour: { key: "1–9, J, K, L", does: Farbe wählen }
pencil: { key: D, does: Bleistift an oder aus }
clue:
  key: R, C
  does: Zur Vorgabe der Zeile oder Spalte; die Leertaste hakt eine Zahl ab, Esc führt zurück
measure: { key: M, does: Block oder Lücke messen }
zoom: { key: "+, −, Strg + Mausrad", does: Zoomen }
fit: { key: "0", does: Ganzes Gitter zeigen }
measured: "{mark}: {across} waagerecht, {down} senkrecht"
ruler: Messen, ohne zu markieren

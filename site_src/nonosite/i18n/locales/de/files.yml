unreadable: Der Browser konnte die Datei nicht lesen.

notes:
  rows_first: Die erste Liste wurde als Zeilen gelesen. Liegt das Bild auf der Seite, überschreibe die Listen mit „Zeilen“ und „Spalten“.
  columns_first: Die erste Liste wurde als Spalten gelesen. Liegt das Bild auf der Seite, überschreibe die Listen mit „Zeilen“ und „Spalten“.
  heading: Zeile {line} wurde als Überschrift gelesen, nicht als Teil des Bildes.
  doubled: "Jedes █ wurde als Feld gelesen. Bilden zwei ein Feld, ersetze jedes Paar durch #."
  spaced: Jede zweite Spalte ist leer und wurde weggelassen. Um sie zu behalten, schreibe . für ein leeres Feld.
  margin: Die leeren Zellen rechts oder unten wurden als Teil des Bildes gelesen.
  blank_row: Zeile {line} ist leer und wurde als leere Zeile des Bildes gelesen.
  blank_stray: Zeile {line} ist leer und wurde weggelassen.
  marks: Die Datei enthält vorgegebene oder markierte Felder ({count}). Sie gehören nicht zu den Vorgaben am Rand.
  garbled: Buchstaben in Zeile {line} wirken verstümmelt, wie bei einer Datei mit gemischten Kodierungen. Prüfe sie.
  wrong_answer: Die Lösung in der Datei passt nicht zu den Vorgaben und wurde weggelassen.
  colours_picked: Die Datei legt nicht alle Farben fest, daher wurden einige gewählt.
  colours_merged: Das Bild hat {found} Farben. Die ähnlichsten wurden zusammengefasst, sodass {kept} bleiben.
  blank_clue: Eine Leerzeile zwischen den Vorgaben wurde weggelassen. Schreibe 0 für eine leere Vorgabe.

title: Nonogramme
name: Name
date: Datum
rules: Die Zahlen nennen der Reihe nach die Blöcke gefüllter Felder jeder Zeile und Spalte. Dazwischen bleibt mindestens ein Feld leer. Fülle, was gefüllt sein muss, und durchkreuze, was leer bleibt. Raten musst du nie.
puzzle: Rätsel {number}
named: "Rätsel {number}: {name}"
by: von {author}
answers: Lösungen
steps: Rätsel {number}, Schritt für Schritt
steps_key: Jeder Schritt betrachtet die umrandete Linie. Neue Markierungen sind schwarz, frühere grau.
row_step: "{number}. Zeile {line}: {technique}"
column_step: "{number}. Spalte {line}: {technique}"
page: Seite {number}
part: "Zeilen {rows}, Spalten {columns}. Füge die Seiten am Gitter zusammen."
colour_rules: In einem Farbrätsel trägt jede Zahl Farbe und Symbol ihres Blocks. Zwischen Blöcken gleicher Farbe bleibt ein Feld leer; Blöcke verschiedener Farben dürfen sich berühren.
colour_steps_key: Jeder Schritt betrachtet die umrandete Linie und nennt die Felder, die zu markieren sind.

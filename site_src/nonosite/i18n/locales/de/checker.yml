title: Linienprüfer
intro: Gib Vorgabe und Länge ein, markiere bekannte Felder und sieh, was sicher ist.
clue: Vorgabe
length: Länge
colour-help: "In Farbe bekommt jeder Block einen Buchstaben von a bis l: 2a 1b."
marks: Bekannte Felder
marks-help: Einmal tippen füllt ein Feld, zweimal durchkreuzt es.
clear: Leeren
needs-script: Um eine eigene Linie zu prüfen, brauchst du JavaScript.
open-tool: Im Linienprüfer öffnen
headline:
  progress:
    one: "{count} neues Feld ist sicher"
    other: "{count} neue Felder sind sicher"
  stuck: Hier gibt es noch nichts Neues
  finished: Diese Linie ist fertig
  too-long: Die Vorgabe passt nicht hinein
  conflict: Die Markierungen passen nicht zur Vorgabe
  invalid: Korrigiere die Eingabe oben, um die Antwort zu sehen
  no-answer: Es kam keine Antwort. Ändere die Linie für einen neuen Versuch.
tally:
  placements:
    one: "{count} Anordnung"
    other: "{count} Anordnungen"
  filled: "{count} neu gefüllt"
  empty: "{count} neu leer"
advice:
  fill:
    one: Fülle Feld {squares}.
    other: Fülle die Felder {squares}.
  fill-colour:
    one: Fülle Feld {squares} mit {colour}.
    other: Fülle die Felder {squares} mit {colour}.
  cross:
    one: Durchkreuze Feld {squares}.
    other: Durchkreuze die Felder {squares}.
  stuck: Jedes offene Feld kann noch gefüllt oder leer sein. Versuche eine kreuzende Linie und komm zurück, wenn sie hier eine Markierung liefert.
  finished: Alle Felder sind markiert und passen zur Vorgabe.
  too-long: Die Vorgabe braucht {count} Felder, die Linie hat nur {length}.
  stuck-colour: Für jedes offene Feld ist noch mehr als eine Markierung möglich. Versuche eine kreuzende Linie und komm zurück, wenn sie hier eine Markierung liefert.
  recheck-clue: Prüfe die Zahlen der Vorgabe und zähle die Felder der Linie noch einmal.
  conflict:
    one: Bei dieser Vorgabe kann die Markierung auf Feld {squares} nicht stimmen.
    other: Bei dieser Vorgabe widersprechen sich die Markierungen auf den Feldern {squares}. Mindestens eine ist falsch.
  recheck-marks: Prüfe die Vorgabe und ihre Reihenfolge, dann die kreuzenden Linien, aus denen deine Markierungen stammen.
sums:
  title: Die Rechnung
  zero: Die Vorgabe 0 hat keine Blöcke, also sind alle Felder leer.
  colour-gaps: Nur Nachbarn derselben Farbe brauchen eine Lücke.
  one-run:
    one: Ein einzelner Block, ganz ohne Lücke, braucht {count} Feld.
    other: Ein einzelner Block, ganz ohne Lücke, braucht {count} Felder.
  runs:
    one: Blöcke von {runs} und dazu {count} Lücke brauchen {total} Felder.
    other: Blöcke von {runs} und dazu {count} Lücken brauchen {total} Felder.
  short:
    one: Die Linie ist um {total} − {length} = {count} Feld zu kurz.
    other: Die Linie ist um {total} − {length} = {count} Felder zu kurz.
  slack: Der Spielraum ist {length} − {total} = {slack}.
  gives:
    one: "Der {number}. Block liefert {run} − {slack} = {count} gefülltes Feld: {squares}."
    other: "Der {number}. Block liefert {run} − {slack} = {count} gefüllte Felder: {squares}."
  gives-nothing:
    one: Block Nr. {numbers} ist nicht länger als der Spielraum und liefert daher nichts.
    other: Die Blöcke Nr. {numbers} sind nicht länger als der Spielraum und liefern daher nichts.
  exact: Ohne Spielraum steht auch jede Lücke fest.
  marks: Das gilt für eine unmarkierte Linie. Markierungen können mehr beweisen, und die Antwort oben nutzt sie.
placements:
  title: Die Anordnungen
  note:
    one: Nur eine Anordnung passt, also stehen alle Felder fest.
    other: Die Antwort beruht auf allen {count} Anordnungen. Ein Feld ist sicher, wenn es in jeder gleich ist.
  range: Anordnungen {first} bis {last}
  last: Anordnung {last}
  page: Seite
  pages: von {pages}
  first-page: Erste Seite
  previous-page: Vorige Seite
  next-page: Nächste Seite
  last-page: Letzte Seite
figure:
  answer: Die Antwort.
  conflict: Deine Markierungen, die widersprüchlichen sind hervorgehoben.
  placement: Anordnung {number}.
share:
  copy-link: Link kopieren
  copy-snippet: HTML kopieren
  text: Text zum Kopieren
  link-copied: Link kopiert. Er öffnet den Linienprüfer mit dieser Linie.
  snippet-copied: Code kopiert. Füge ihn in das HTML deiner Seite ein.
  by-hand: Dein Browser hat das Kopieren nicht erlaubt. Der Text ist ausgewählt, kopiere ihn aus dem Kasten.
embed:
  not-started: Der Linienprüfer ist in diesem Frame nicht gestartet. Vielleicht werden seine Skripte blockiert.
  open: In neuem Tab öffnen
errors:
  not-a-number: „{word}“ ist keine ganze Zahl.
  no-clue: Gib eine Vorgabe ein, etwa 4 3, oder 0 für eine leere Linie.
  zero-among-runs: 0 steht für eine leere Linie und muss allein stehen.
  long-run: Ein Block kann höchstens {limit} Felder lang sein.
  long-text: Verwende höchstens {limit} Zeichen.
  length: Gib eine Länge von 1 bis {limit} ein.
  no-square: Eine Linie der Länge {length} hat kein Feld {square}.
  colour-run: In Farbe braucht jeder Block einen Buchstaben von a bis l, etwa 2a 1b.
  colour-square: Gib Feld {square} eine Farbe von a bis l, etwa {square}a.
  two-colours: Feld {square} kann nicht zwei Farben haben.
  both-marks: Feld {square} kann nicht zugleich gefüllt und leer sein.
  page: Gib eine Seite von 1 bis {last} ein.

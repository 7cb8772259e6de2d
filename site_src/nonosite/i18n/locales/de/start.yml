offer:
  text: Neu hier?
  accept: In 3 Minuten lernen
  decline: Nein danke
step:
  full: "Hier versteckt sich ein Bild. Die 5 heißt: fünf gefüllte Felder nebeneinander. Tippe sie an oder wische darüber."
  gap: Das ist ein Block. Zwei Zahlen sind zwei Blöcke mit einer leeren Lücke dazwischen. Fülle beide.
  cross: Die Lücke muss leer bleiben, und ein Kreuz erinnert dich daran. Wähle „{tool}“ und tippe auf die Lücke.
  again: "Gut so. Jetzt wieder füllen: Diese Zeile hat dieselbe Vorgabe, du weißt also Bescheid."
  overlap: Dieser 3er-Block könnte links, rechts oder dazwischen liegen. Fülle das eine Feld, das er immer bedeckt.
  column: "Der Trick heißt Überlappung. Auch Spalten haben Vorgaben: Diese braucht einen 4er-Block und hat erst 3 Felder."
  finish: Noch zwei Felder, dann ist das Bild fertig. Findest du sie?
  alone: Dieses gehört ganz dir. Beginne mit den größten Zahlen und markiere nur, was sicher ist.
fault:
  too_long: "{line} verlangt {clue}, und das ergäbe einen {length}er-Block."
  filled: "{line} verlangt {clue}. Wäre das gefüllt, gingen die Blöcke nicht mehr auf."
  crossed: "{line} verlangt {clue}. Ein Kreuz heißt leer, und dort ließe es zu wenig Platz."
  unsure: Vielleicht bedeckt der Block dieses Feld, vielleicht nicht. Nur eines bedeckt er in jeder Lage.
  guess: "Das beweist bisher weder die Zeile noch die Spalte. Raten musst du nie: Ein anderes Feld ist sicher."
  elsewhere: Eins nach dem anderen. {line} leuchtet und ist zuerst dran.
  kept: Diese Markierung stimmt schon. Beginne auf einem freien Feld.
won:
  guided: Gelöst, ohne ein einziges Mal zu raten.
  alone: Du kannst Nonogramme lösen. Die großen gehen ganz genauso.
picture:
  guided: Ein Haus!
  alone: Ein Herz!
go_on: Jetzt eins allein
again: Noch einmal
gentler: Ein einfaches 10×10
course: Alle Techniken lernen
keys: "Mit der Tastatur: Pfeile bewegen, die Leertaste markiert, X wechselt das Werkzeug, H gibt einen Tipp."

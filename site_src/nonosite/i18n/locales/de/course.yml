name: Dein Fortschritt
count: "{count} von {total} geschafft"
begin: "Los geht’s: {title}"
next: "Weiter: {title}"
to_finish: Löse das Bild, um die Lektion abzuschließen.
finished: Lektion geschafft!
all_done: Du hast den ganzen Kurs geschafft. Glückwunsch!
unaided: Ein 15×15 ohne Tipps
done: geschafft
techniques: "Techniken: {count} von {total}"
how: Eine Technik sitzt, wenn du das Bild ihrer Lektion ohne Tipp dazu löst oder drei Übungslinien in Folge.

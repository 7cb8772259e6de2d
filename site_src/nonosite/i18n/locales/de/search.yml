daily: "Das Tagesrätsel: ein neues Nonogramm zum Spielen."
archive: Alle früheren Tagesrätsel im Kalender, mit deiner Serie und deinen Zeiten.
library: Große und farbige Nonogramme, nach Größe und Schwierigkeit.
gallery: Deine gelösten Bilder und deine angefangenen Rätsel.
play: Spiele so viele Nonogramme, wie du willst, nach Größe und Schwierigkeit.
line: Gib eine Vorgabe ein und sieh, welche Felder der Linie sicher sind.
make: "Der Editor: Zeichne dein eigenes Nonogramm, prüfe es und teile es."
practice: Übungen zu jeder Technik, Linie für Linie.
puzzles: Die eigenen Nonogramme dieser Website.

name: Lösungsweg
grid: "Ein Gitter, {width} breit und {height} hoch. Vorgaben der Zeilen: {rows}. Vorgaben der Spalten: {columns}."
previous: Zurück
next: Weiter
slider: Schritt
position: Schritt {number} von {total}
start: Anfang
end: Ende
row: Zeile {number}
column: Spalte {number}
clue: Vorgabe {clue}
begin: Bekannt sind nur die Vorgaben. Versuche, jeden Schritt erst selbst zu finden.
solved: Gelöst. Alle Vorgaben sind erfüllt, jedes noch offene Feld ist also leer.
stalled: Hier endet die Linienlogik. Keine einzelne Zeile oder Spalte beweist noch etwas.
all: Alle Schritte
passed:
  row:
    one: Zeile {numbers} liefert noch nichts Neues.
    other: Die Zeilen {numbers} liefern noch nichts Neues.
  column:
    one: Spalte {numbers} liefert noch nichts Neues.
    other: Die Spalten {numbers} liefern noch nichts Neues.

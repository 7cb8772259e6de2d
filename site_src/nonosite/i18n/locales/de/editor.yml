intro: Zeichne ein Bild. Die Vorgaben entstehen dabei von selbst, und ein Löser sagt dir, ob es ohne Raten aufgeht.
grid: Dein Bild, {width} breit und {height} hoch
keys: Klicke oder ziehe zum Füllen und Leeren. Die Pfeiltasten bewegen, die Leertaste zeichnet; halte sie zum Ziehen gedrückt.
touch: Tippe oder ziehe zum Füllen und Leeren. Mit zwei Fingern zoomst und verschiebst du das Gitter.
stuck_square: Linienlogik erreicht dieses Feld nicht.
undo: Rückgängig
redo: Wiederherstellen
zoom: Größere Felder
fit: Ganzes Gitter zeigen
new: Leeren und neues Bild beginnen
width: Breite
height: Höhe

tools:
  draw: Zeichnen
  pen: Stift
  flood: Fläche füllen
  mirror: Spiegeln
  mirror_across: Links und rechts spiegeln
  mirror_down: Oben und unten spiegeln
  move: Bild verschieben
  move_left: Ein Feld nach links
  move_up: Ein Feld nach oben
  move_down: Ein Feld nach unten
  move_right: Ein Feld nach rechts

earlier:
  heading: Frühere Bilder
  delete: Dieses Bild löschen
  restore: Gelöscht. Wiederherstellen
title: Titel
author: Autor
more: Copyright, Lizenz und Beschreibung
copyright: Copyright
licence: Lizenz
description: Beschreibung
colour:
  choice: Art des Bildes
  stop: Schwarz-weiß
  start: Farbe
  add: Farbe hinzufügen
  change: Diese Farbe ändern
  remove: Diese Farbe und ihre Felder entfernen
  close: "Zwei Farben sind schwer zu unterscheiden: {one} und {other}."
  pale: "Eine Farbe ist schwer von einem leeren Feld zu unterscheiden: {one}."

print:
  button: Drucken
  answer: Lösung

verdict:
  label: Ergebnis
  blank: Noch nichts gezeichnet
  blank_text: Tippe oder ziehe im Gitter, um Felder zu füllen, oder beginne mit einer Bildvorlage.
  checking: Wird geprüft …
  fair: Ohne Raten lösbar
  fair_text: "Es gibt genau eine Lösung, und Linienlogik findet sie. Schwierigkeit: {level}."
  stalled: Linienlogik kommt nicht weiter
  undecided_text: Ob es nur eine Lösung gibt, ist offen.
  unique: "Experte: genau eine Lösung"
  expert_text: Man braucht „Was wäre, wenn“.
  multiple_text: Die Vorgaben passen auch zu einem anderen Bild.
  multiple: Mehr als eine Lösung
  stuck_text:
    one: Linienlogik erreicht das schraffierte Feld nicht.
    other: Linienlogik erreicht die {count} schraffierten Felder nicht.
  unavailable: Das Bild konnte nicht geprüft werden
  again: Erneut prüfen
fix:
  looking: Eine kleine Korrektur wird gesucht …
  cures: Eine dieser Änderungen genügt, egal welche.
  eases: Mit einer dieser Änderungen genügt Linienlogik.
  helps: Keine schnelle Abhilfe gefunden, aber jede dieser Änderungen hilft.
  none: Keine schnelle Abhilfe gefunden. Dickere Formen und weniger einzelne Felder helfen meist.
  fill: Zeile {row}, Spalte {col} füllen
  colour: "Zeile {row}, Spalte {col}: {colour}"
  clear: Zeile {row}, Spalte {col} leeren
  left:
    one: noch {count} schraffiertes Feld
    other: noch {count} schraffierte Felder
share:
  heading: Teilen
  play: Spielen
  copy: Link kopieren
  copied: Link kopiert. Er enthält die Vorgaben, aber weder den Titel noch deinen Namen.
  by_hand: Kopiere den Link aus diesem Kasten.
  link: Link zum Rätsel
files:
  heading: Dateien
  open: Datei öffnen
  image: Bild öffnen
  format: Format
  save: Speichern
  formats:
    non: .non
    xml: webpbn-XML
    tatham: Tatham-ID
    nin: .nin
    puzzlink: puzz.link-URL
    text: Textbild
  opening: "{name} wird geöffnet …"
  opened: "{name} ist geöffnet. „Rückgängig“ holt dein voriges Bild zurück."
  first_of: Die Datei enthält {count} Rätsel, dies ist das erste.
  ambiguous: Zu den Vorgaben passen mehrere Bilder, dies ist eines davon.
  saved: Als {name} gespeichert.
  saved_bare: Als {name} gespeichert. In diesem Format ist kein Platz für Titel und Namen.
  picture_lost: "Dieses Format enthält nur die Vorgaben, und die können auch zu anderen Bildern passen: Deines geht verloren. Speichere als .non oder XML, um es zu behalten."
  no_colour: "Nicht gespeichert: Das Format „{format}“ kennt keine Farben. Wähle .non oder XML."
  not_opened: "{name} wurde nicht geöffnet."
  noted: Die Datei ließe sich auch anders lesen, also prüfe das Bild.
  unavailable: Für Dateien wird der Löser gebraucht, der nicht starten konnte. Prüfe deine Verbindung und versuche es noch einmal.
image:
  plain: Schwarz-weiß
  crop: Ziehe die Ecken zum Zuschneiden.
  corner:
    top_left: "Zuschnitt: Ecke oben links. Die Pfeiltasten verschieben sie."
    top_right: "Zuschnitt: Ecke oben rechts"
    bottom_left: "Zuschnitt: Ecke unten links"
    bottom_right: "Zuschnitt: Ecke unten rechts"
  heading: Mit einer Vorlage beginnen
  private: Die Vorlage bleibt in deinem Browser.
  original: Deine Vorlage
  preview: Das Bild, das daraus wird
  size: "Größe: {width}×{height}"
  colours: "Farben: {number}"
  how_many: Anzahl der Farben
  threshold: Schwellenwert
  invert: Gefüllt und leer tauschen
  trim: Rand abschneiden
  blank: Das Bild ist fast leer
  solid: Das Bild ist fast ganz gefüllt
  use: Übernehmen
  cancel: Abbrechen
  unreadable: Die Datei lässt sich nicht als Bild lesen. Versuche es mit PNG, JPEG oder SVG.
draft:
  not_saved: Dieser Browser speichert deinen Entwurf nicht. Sichere ihn als Datei, bevor du gehst.
  newer: Eine neuere Version dieser Website hat deinen Entwurf gespeichert. Lade die Seite neu, um daran weiterzuarbeiten; was du hier zeichnest, wird nicht gespeichert.
  set_aside: Dein früherer Entwurf war nicht lesbar. Er bleibt unverändert in diesem Browser erhalten.
  download: Herunterladen

errors:
  file_broken: Zeile {line} enthält einen Fehler.
  file_layout: Der Inhalt ergibt kein Rätsel.
  file_empty: Die Datei ist leer.
  file_large: Die Datei ist größer als {limit} MB.
  file_binary: Die Datei ist weder ein Rätsel noch ein Bild.
  file_garbled: Die Zeichen sind verstümmelt, wie bei einer Datei mit gemischten Kodierungen. Speichere alles als UTF-8.
  file_image: Es ist ein Bild im Format {kind}. Speichere es als PNG oder JPEG.
  file_sheet: Es ist eine Arbeitsmappe. Schreibe ein x in jede gefüllte Zelle und speichere das Blatt als CSV. Der Befehl „nono convert“ liest .xlsx und .ods samt Füllfarben.
  file_packed: Es ist ein {kind}-Archiv. Entpacke es zuerst.
  file_document: Es ist ein {kind}-Dokument. Speichere das Rätsel als reinen Text oder als PNG.
  file_unknown: Das ist kein Rätselformat, das hier gelesen werden kann.
  file_colour: Das Rätsel hat mehr als {limit} Farben.
  file_shape: Das Gitter ist dreieckig, unterstützt werden nur rechteckige.
  file_side: Zeile {line} nennt eine Seitenlänge, die nicht zwischen 1 und {limit} liegt.
  file_sides: Jede Seite muss 1 bis {limit} Felder lang sein.
  file_editor_side: Das Rätsel misst {width}×{height}, der Editor erlaubt höchstens {limit}×{limit}.
  file_no_solution: Zu den Vorgaben passt kein Bild.
  file_undecided: Die Datei enthält nur Vorgaben, und die sind zu schwer, um sie hier zu lösen.
  file_lines: Die Datei hat mehr als {limit} Zeilen.
  file_fills: "Alle Zellen sind leer: CSV speichert keine Füllfarben. Schreibe ein x in jede gefüllte Zelle oder gib die Arbeitsmappe dem Befehl „nono convert“."
  file_yaml: Hier wird nur einfaches YAML gelesen. Speichere es als JSON oder wandle es mit dem Befehl „nono convert“ um.
  file_syntax: Das {kind} ist fehlerhaft.
  file_doctype: Der DOCTYPE ist nicht verwendbar. Entferne ihn und schreibe Entitäten aus.
  file_incomplete: Ein Rätsel braucht ein Bild oder Vorgaben für die Zeilen und die Spalten.
  file_address: Die ID, Adresse oder Datei ist beschädigt oder abgeschnitten.
  file_word: „{word}“ wird hier nicht verstanden.
  file_twice: „{word}“ ist doppelt angegeben.
  file_seed: Diese ID ist ein Zufallsstartwert und enthält keine Vorgaben.
  file_size: Die angegebene Größe passt nicht zu den Vorgaben oder den Feldern.
  file_run: „{word}“ ist keine Zahl. Schreibe eine Vorgabe wie 3 1.
  file_clue: Eine Vorgabe ist nicht lesbar. Erlaubt sind Zahlen ab 1, die hineinpassen, oder eine einzelne 0.
  file_count: "Erwartete Vorgaben: {expected}. Gefunden: {found}. Schreibe 0 für eine leere."
  file_blank: Es ist unklar, welche Leerzeilen leere Vorgaben sind. Schreibe 0 für eine leere.
  file_ambiguous: Die Vorgaben lassen sich auf mehrere Arten lesen. Schreibe eine pro Zeile, unter die Überschriften „Zeilen“ und „Spalten“.
  file_totals: Die Zeilen ergeben {across} und die Spalten {down}. Prüfe die Zahlen.
  file_disagree: Die Vorgaben ergeben kein Gitter. Prüfe die Zahlen und schreibe sie unter die Überschriften „Zeilen“ und „Spalten“.
  file_square: "„{word}“ ist kein Feld. Schreibe # für gefüllt und . für leer."
  file_signs: Sowohl „{one}“ als auch „{other}“ könnte gefüllt bedeuten. Nimm nur eines davon.
  file_ragged: Eine Zeile hat die Länge {found} statt {expected}.
  file_colour_name: "Die Farbe „{word}“ ist unbekannt. Schreibe sie wie #ff0000."
  file_colour_lone: Eine Farbe kommt nur in den Vorgaben der Zeilen oder nur in denen der Spalten vor.
  file_triangles: Es enthält in Dreiecke geteilte Felder, die nicht unterstützt werden.
  file_mega: Es enthält Vorgaben über zwei Linien, die nicht unterstützt werden.

intro: Wähle eine Technik und löse eine Linie nach der anderen.
choices: Techniken
heading: "Üben: {technique}"
colour: Farbe
lesson: Zur Lektion
task: Markiere alle sicheren Felder, und nur diese.
how: Einmal drücken füllt ein Feld, zweimal durchkreuzt es.
how_colour: Wähle eine Farbe. Einmal drücken füllt ein Feld, zweimal durchkreuzt es.
crossing: "Unter jedem Feld: die Farben der Vorgabe, die es kreuzt."
given: Graue Felder sind vorgegeben.
line: Die zu lösende Linie.
check: Prüfen
hint: Tipp
next: Nächste Linie
answer: Lösung zeigen
streak: "Serie: {count}"
nothing_marked: Mindestens ein Feld ist sicher. Markiere es oder hol dir einen Tipp.
perfect: Genau richtig. Mehr gibt diese Linie nicht her.
milestone: Genau richtig, schon {count}-mal in Folge!
learnt: "Drei in Folge: Diese Technik sitzt."
outcome:
  right:
    one: "Richtig: Feld {squares}."
    other: "Richtig: Felder {squares}."
  missed:
    one: "Übersehen: Feld {squares} ist sicher."
    other: "Übersehen: Die Felder {squares} sind sicher."
  wrong:
    one: "Falsch: Feld {squares} braucht die andere Markierung."
    other: "Falsch: Die Felder {squares} brauchen die andere Markierung."
  wrong_colour:
    one: "Falsch: Feld {squares} braucht eine andere Markierung."
    other: "Falsch: Die Felder {squares} brauchen andere Markierungen."
  unproved:
    one: "Unbewiesen: Bei Feld {squares} ist noch beides möglich."
    other: "Unbewiesen: Bei den Feldern {squares} ist noch beides möglich."
could_be:
  colour: "Auch das passt zur Vorgabe, mit Feld {square} in {colour}:"
  filled: "Auch das passt zur Vorgabe, und Feld {square} ist gefüllt:"
  empty: "Auch das passt zur Vorgabe, und Feld {square} ist leer:"
note:
  right: Richtig.
  missed: Übersehen.
  wrong: Falsch.
  unproved: Unbewiesen.
about:
  zero: Bei der Vorgabe 0 bleibt die ganze Linie leer.
  exact-fit: Brauchen Blöcke und Lücken den ganzen Platz, passen sie nur auf eine Art.
  overlap: Was ein Block sowohl ganz vorn als auch ganz hinten bedeckt, bedeckt er immer.
  complete: Sind alle Blöcke da, ist der Rest der Linie leer.
  edge: Ein Block dicht am Rand oder an einem Kreuz muss zur anderen Seite wachsen.
  cap: Hat ein Block seine Länge erreicht, braucht er an jedem Ende ein leeres Feld.
  small-gap: Eine Lücke, die für jeden infrage kommenden Block zu kurz ist, bleibt leer.
  out-of-reach: Ein Feld, das kein Block erreicht, ist leer.
  join: Müssen zwei Stücke zum selben Block gehören, wird alles dazwischen gefüllt.
  split: Ein Feld, das zwei Stücke zu einem zu langen Block verbinden würde, ist leer.
  compare: Hilft nichts Einfacheres, probiere alle Anordnungen und behalte, was sie gemeinsam haben.
  colour: Blöcke verschiedener Farben dürfen sich berühren. Nur Blöcke derselben Farbe brauchen eine Lücke.
  shared-colour: Ein Feld kann nur eine Farbe annehmen, die in seinen beiden Vorgaben steht.

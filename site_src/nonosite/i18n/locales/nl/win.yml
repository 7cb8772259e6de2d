solved: Opgelost!
share: Delen
copied: Gekopieerd, zonder iets te verklappen.
next: Volgende puzzel
more: Verder spelen
archive: Archief
again: Opnieuw
countdown: Volgende dagpuzzel over {time}
today: Speel de puzzel van vandaag
practise: "Oefen waar je de meeste hints voor nodig had:"
shared:
  unaided: "Nonogram, {puzzle}: opgelost in {time} zonder hints."
  plain: "Nonogram, {puzzle}: opgelost in {time}."
  with_hints:
    one: "Nonogram, {puzzle}: opgelost in {time} met {count} hint."
    other: "Nonogram, {puzzle}: opgelost in {time} met {count} hints."
caveat:
  mistakes_shown: Fouten werden meteen getoond.
  replay: Het was niet de eerste keer.
keep:
  why: Je reeks staat alleen in deze browser, en die kan hem wissen.
  accept: Kopie bewaren
  decline: Later

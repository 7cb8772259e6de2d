solved: Opgelost!
share: Delen
copied: Gekopieerd, zonder iets te verklappen.
next: Volgende puzzel
more: Verder spelen
archive: Archief
again: Opnieuw
countdown: Volgende dagpuzzel over {time}
today: Speel de puzzel van vandaag
practise: "Oefen waar je hints voor nodig had:"
shared:
  unaided: "Nonogram, {puzzle}: opgelost in {time} zonder hints."
  with_hints:
    one: "Nonogram, {puzzle}: opgelost in {time} met {count} hint."
    other: "Nonogram, {puzzle}: opgelost in {time} met {count} hints."

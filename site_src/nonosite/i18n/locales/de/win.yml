solved: Gelöst!
share: Teilen
copied: Kopiert, ohne etwas zu verraten.
next: Nächstes Rätsel
more: Weiterspielen
archive: Archiv
again: Von vorn
countdown: Nächstes Tagesrätsel in {time}
today: Zum Rätsel des Tages
practise: "Übe, wofür du Tipps gebraucht hast:"
shared:
  unaided: "Nonogramm, {puzzle}: in {time} ohne Tipps gelöst."
  with_hints:
    one: "Nonogramm, {puzzle}: in {time} mit {count} Tipp gelöst."
    other: "Nonogramm, {puzzle}: in {time} mit {count} Tipps gelöst."

solved: Gelöst!
share: Teilen
copied: Kopiert, ohne etwas zu verraten.
next: Nächstes Rätsel
more: Weiterspielen
archive: Archiv
again: Von vorn
countdown: Nächstes Tagesrätsel in {time}
today: Zum Rätsel des Tages
practise: "Übe, wofür du die meisten Tipps gebraucht hast:"
shared:
  unaided: "Nonogramm, {puzzle}: in {time} ohne Tipps gelöst."
  plain: "Nonogramm, {puzzle}: in {time} gelöst."
  with_hints:
    one: "Nonogramm, {puzzle}: in {time} mit {count} Tipp gelöst."
    other: "Nonogramm, {puzzle}: in {time} mit {count} Tipps gelöst."
caveat:
  mistakes_shown: Fehler wurden sofort angezeigt.
  replay: Es war eine Wiederholung.
keep:
  why: Deine Serie ist nur in diesem Browser gespeichert, und er kann sie löschen.
  accept: Kopie sichern
  decline: Später

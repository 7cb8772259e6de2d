title: Lijnchecker
intro: Typ een opgave en een lengte, markeer de vakjes die je al weet en zie wat zeker is.
clue: Opgave
length: Lengte
colour-help: "Geef in kleur elk blok een letter van a t/m l: 2a 1b."
marks: Bekende vakjes
marks-help: Tik één keer om een vakje te vullen, twee keer om het weg te kruisen.
clear: Wissen
needs-script: Om een eigen lijn te checken heb je JavaScript nodig.
open-tool: Openen in de lijnchecker
headline:
  progress:
    one: "{count} nieuw vakje is zeker"
    other: "{count} nieuwe vakjes zijn zeker"
  stuck: Hier nog niets nieuws
  finished: Deze lijn is af
  too-long: De opgave past niet
  conflict: De markeringen passen niet bij de opgave
  invalid: Verbeter de invoer hierboven om het antwoord te zien
  no-answer: Er kwam geen antwoord. Wijzig de lijn om het opnieuw te proberen.
tally:
  placements:
    one: "{count} plaatsing"
    other: "{count} plaatsingen"
  filled: "{count} te vullen"
  empty:
    one: "{count} kruisje"
    other: "{count} kruisjes"
advice:
  fill:
    one: Vul vakje {squares}.
    other: Vul de vakjes {squares}.
  fill-colour:
    one: Vul vakje {squares} met {colour}.
    other: Vul de vakjes {squares} met {colour}.
  cross:
    one: Kruis vakje {squares} weg.
    other: Kruis de vakjes {squares} weg.
  stuck: Elk open vakje kan nog gevuld of leeg zijn. Probeer een kruisende lijn en kom terug als die hier een markering oplevert.
  finished: Alle vakjes zijn gemarkeerd en kloppen met de opgave.
  too-long: De opgave heeft {count} vakjes nodig en de lijn heeft er maar {length}.
  stuck-colour: Voor elk open vakje is nog meer dan één markering mogelijk. Probeer een kruisende lijn en kom terug als die hier een markering oplevert.
  recheck-clue: Controleer de getallen van de opgave en tel de vakjes van de lijn opnieuw.
  conflict:
    one: Bij deze opgave kan de markering op vakje {squares} niet kloppen.
    other: Bij deze opgave spreken de markeringen op de vakjes {squares} elkaar tegen. Minstens één ervan is fout.
  recheck-marks: Controleer de opgave en de volgorde, en daarna de kruisende lijnen waar je markeringen vandaan komen.
sums:
  title: De rekensom
  zero: De opgave 0 heeft geen blokken, dus alle vakjes zijn leeg.
  colour-gaps: Alleen buren van dezelfde kleur hebben tussenruimte nodig.
  one-run:
    one: Eén blok, zonder tussenruimte, heeft {count} vakje nodig.
    other: Eén blok, zonder tussenruimte, heeft {count} vakjes nodig.
  runs:
    one: Blokken van {runs}, plus {count} tussenruimte, hebben {total} vakjes nodig.
    other: Blokken van {runs}, plus {count} tussenruimtes, hebben {total} vakjes nodig.
  short:
    one: De lijn is {total} − {length} = {count} vakje te kort.
    other: De lijn is {total} − {length} = {count} vakjes te kort.
  slack: De speling is {length} − {total} = {slack}.
  gives:
    one: "Blok nr. {number} levert {run} − {slack} = {count} gevuld vakje op: {squares}."
    other: "Blok nr. {number} levert {run} − {slack} = {count} gevulde vakjes op: {squares}."
  gives-nothing:
    one: Blok nr. {numbers} is niet langer dan de speling en levert dus niets op.
    other: De blokken nr. {numbers} zijn niet langer dan de speling en leveren dus niets op.
  exact: Zonder speling ligt ook elke tussenruimte vast.
  marks: Dit geldt voor een lijn zonder markeringen. Markeringen kunnen meer bewijzen, en het antwoord hierboven gebruikt ze.
placements:
  title: De plaatsingen
  note:
    one: Er past maar één plaatsing, dus alle vakjes liggen vast.
    other: Het antwoord berust op alle {count} plaatsingen. Een vakje is zeker als het in elke plaatsing hetzelfde is.
  range: Plaatsingen {first} t/m {last}
  last: Plaatsing {last}
  page: Pagina
  pages: van {pages}
  first-page: Eerste pagina
  previous-page: Vorige pagina
  next-page: Volgende pagina
  last-page: Laatste pagina
figure:
  answer: Het antwoord.
  conflict: Je markeringen, met de tegenstrijdige uitgelicht.
  placement: Plaatsing {number}.
share:
  copy-link: Link kopiëren
  copy-snippet: HTML kopiëren
  text: Tekst om te kopiëren
  link-copied: Link gekopieerd. Hij opent de lijnchecker met deze lijn.
  snippet-copied: Code gekopieerd. Plak hem in de HTML van je pagina.
  by-hand: Je browser stond kopiëren niet toe. De tekst is geselecteerd, dus kopieer hem uit het veld.
embed:
  not-started: De lijnchecker is in dit frame niet gestart. Misschien worden de scripts geblokkeerd.
  open: Openen in een nieuw tabblad
errors:
  not-a-number: ‘{word}’ is geen geheel getal.
  no-clue: Typ een opgave, zoals 4 3, of 0 voor een lege lijn.
  zero-among-runs: 0 betekent een lege lijn en moet dus alleen staan.
  long-run: Een blok mag hoogstens {limit} vakjes lang zijn.
  long-text: Gebruik hoogstens {limit} tekens.
  length: Typ een lengte van 1 t/m {limit}.
  no-square: Een lijn van {length} heeft geen vakje {square}.
  colour-run: In kleur heeft elk blok een letter van a t/m l nodig, zoals in 2a 1b.
  colour-square: Geef vakje {square} een kleur van a t/m l, zoals {square}a.
  two-colours: Vakje {square} kan geen twee kleuren hebben.
  both-marks: Vakje {square} kan niet tegelijk gevuld en leeg zijn.
  page: Typ een pagina van 1 t/m {last}.

intro: Scegli una tecnica e risolvi una linea alla volta.
choices: Tecniche
heading: "Esercizio: {technique}"
colour: Colore
lesson: Leggi la lezione
task: Segna tutte le caselle certe, e solo quelle.
how: Premi una casella una volta per riempirla e due per barrarla.
how_colour: Scegli un colore. Premi una casella una volta per riempirla e due per barrarla.
crossing: "Sotto ogni casella: i colori dell’indizio che la incrocia."
given: Le caselle grigie sono già date.
line: La linea da risolvere.
check: Verifica
hint: Aiuto
next: Prossima linea
answer: Mostra la risposta
streak: "Serie: {count}"
nothing_marked: Almeno una casella è certa. Trovala, oppure chiedi un aiuto.
perfect: Perfetto. È tutto ciò che questa linea dimostra.
milestone: Perfetto, e sono {count} di fila!
learnt: "Tre di fila: questa tecnica è tua."
outcome:
  right:
    one: "Giusta: casella {squares}."
    other: "Giuste: caselle {squares}."
  missed:
    one: "Sfuggita: la casella {squares} è certa."
    other: "Sfuggite: le caselle {squares} sono certe."
  wrong:
    one: "Sbagliata: la casella {squares} vuole il segno opposto."
    other: "Sbagliate: le caselle {squares} vogliono il segno opposto."
  wrong_colour:
    one: "Sbagliata: la casella {squares} vuole un altro segno."
    other: "Sbagliate: le caselle {squares} vogliono altri segni."
  unproved:
    one: "Non dimostrata: la casella {squares} può essere piena o vuota."
    other: "Non dimostrate: le caselle {squares} possono essere piene o vuote."
could_be:
  colour: "Anche così l’indizio è rispettato, con la casella {square} di colore {colour}:"
  filled: "Anche così l’indizio è rispettato, con la casella {square} piena:"
  empty: "Anche così l’indizio è rispettato, con la casella {square} vuota:"
note:
  right: Giusta.
  missed: Sfuggita.
  wrong: Sbagliata.
  unproved: Non dimostrata.
about:
  zero: Un indizio 0 lascia vuota tutta la linea.
  exact-fit: Se gruppi e spazi occupano tutto il posto che c’è, ci stanno in un solo modo.
  overlap: Ciò che un gruppo copre sia a un capo sia all’altro, lo copre sempre.
  complete: Quando i gruppi ci sono tutti, il resto della linea è vuoto.
  edge: Un gruppo che copre una casella vicina a un bordo o a una croce deve allungarsi dalla parte opposta.
  cap: Un gruppo che ha raggiunto la sua lunghezza vuole una casella vuota a ogni capo.
  small-gap: Uno spazio troppo corto per ogni gruppo che potrebbe finirci è vuoto.
  out-of-reach: Una casella che nessun gruppo può raggiungere è vuota.
  join: Tra due blocchi che sono per forza lo stesso gruppo si riempie tutto.
  split: Una casella che unirebbe due blocchi in un gruppo troppo lungo è vuota.
  compare: Se nulla di più semplice funziona, prova tutti i modi e tieni ciò che hanno in comune.
  colour: Gruppi di colori diversi possono toccarsi. Solo quelli dello stesso colore vanno separati.
  shared-colour: Una casella può avere solo un colore presente in entrambi i suoi indizi.

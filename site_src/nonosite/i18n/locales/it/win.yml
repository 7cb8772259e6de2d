solved: Risolto!
share: Condividi
copied: Copiato. Non svela nulla.
next: Prossimo schema
more: Gioca ancora
archive: Archivio
again: Ricomincia
countdown: Prossimo schema del giorno tra {time}
today: Gioca lo schema di oggi
practise: "Esercitati dove ti è servito più aiuto:"
shared:
  unaided: "Nonogramma, {puzzle}: risolto in {time} senza aiuti."
  plain: "Nonogramma, {puzzle}: risolto in {time}."
  with_hints:
    one: "Nonogramma, {puzzle}: risolto in {time} con {count} aiuto."
    other: "Nonogramma, {puzzle}: risolto in {time} con {count} aiuti."
caveat:
  mistakes_shown: Gli errori venivano mostrati subito.
  replay: Non era la prima volta.
keep:
  why: La tua serie è salvata solo in questo browser, che potrebbe cancellarla.
  accept: Salva una copia
  decline: Più tardi

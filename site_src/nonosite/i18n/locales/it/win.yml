solved: Risolto!
share: Condividi
copied: Copiato. Non svela nulla.
next: Prossimo schema
more: Gioca ancora
archive: Archivio
again: Ricomincia
countdown: Prossimo schema del giorno tra {time}
today: Gioca lo schema di oggi
practise: "Esercitati dove ti è servito un aiuto:"
shared:
  unaided: "Nonogramma, {puzzle}: risolto in {time} senza aiuti."
  with_hints:
    one: "Nonogramma, {puzzle}: risolto in {time} con {count} aiuto."
    other: "Nonogramma, {puzzle}: risolto in {time} con {count} aiuti."

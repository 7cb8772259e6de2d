unreadable: De browser kon het bestand niet lezen.

notes:
  rows_first: De eerste lijst is als rijen gelezen. Ligt de tekening op haar kant, zet dan ‘rijen’ en ‘kolommen’ boven de lijsten.
  columns_first: De eerste lijst is als kolommen gelezen. Ligt de tekening op haar kant, zet dan ‘rijen’ en ‘kolommen’ boven de lijsten.
  heading: Regel {line} is als kop gelezen, niet als deel van de tekening.
  doubled: "Elke █ is als vakje gelezen. Vormen twee er één vakje, vervang dan elk paar door #."
  spaced: Elke tweede kolom is leeg en is weggelaten. Schrijf . voor een leeg vakje om ze te houden.
  margin: De lege cellen rechts of onderaan zijn als deel van de tekening gelezen.
  blank_row: Regel {line} is leeg en is als lege rij gelezen.
  blank_stray: Regel {line} is leeg en is weggelaten.
  marks: Het bestand heeft gegeven of gemarkeerde vakjes ({count}). Ze horen niet bij de opgaven.
  garbled: Letters in regel {line} lijken verminkt, zoals bij een bestand met gemengde coderingen. Controleer ze.
  wrong_answer: De oplossing in het bestand past niet bij de opgaven en is weggelaten.
  colours_picked: Het bestand legt niet alle kleuren vast, dus er zijn er een paar gekozen.
  colours_merged: De afbeelding heeft {found} kleuren. De meest gelijkende zijn samengevoegd, zodat er {kept} overblijven.
  blank_clue: Een witregel tussen de opgaven is weggelaten. Schrijf 0 voor een lege opgave.

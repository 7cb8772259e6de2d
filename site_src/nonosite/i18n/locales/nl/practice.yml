intro: Kies een techniek en los steeds één lijn op.
choices: Technieken
heading: "Oefenen: {technique}"
colour: Kleur
lesson: Lees de les
task: Markeer alle vakjes die zeker zijn, en geen andere.
how: Druk één keer op een vakje om het te vullen, twee keer om het weg te kruisen.
how_colour: Kies een kleur. Druk één keer op een vakje om het te vullen, twee keer om het weg te kruisen.
crossing: "Onder elk vakje: de kleuren van de opgave die het kruist."
given: Grijze vakjes zijn gegeven.
line: De lijn om op te lossen.
check: Check
hint: Hint
next: Volgende lijn
answer: Toon het antwoord
streak: "Reeks: {count}"
nothing_marked: Minstens één vakje is zeker. Markeer het, of vraag een hint.
perfect: Helemaal goed. Meer bewijst deze lijn niet.
milestone: Helemaal goed, en dat is {count} keer achter elkaar!
learnt: "Drie achter elkaar: je beheerst deze techniek."
outcome:
  right:
    one: "Goed: vakje {squares}."
    other: "Goed: de vakjes {squares}."
  missed:
    one: "Gemist: vakje {squares} is zeker."
    other: "Gemist: de vakjes {squares} zijn zeker."
  wrong:
    one: "Fout: vakje {squares} moet juist de andere markering krijgen."
    other: "Fout: de vakjes {squares} moeten juist de andere markering krijgen."
  wrong_colour:
    one: "Fout: vakje {squares} moet een andere markering krijgen."
    other: "Fout: de vakjes {squares} moeten andere markeringen krijgen."
  unproved:
    one: "Onbewezen: vakje {squares} kan nog gevuld of leeg zijn."
    other: "Onbewezen: de vakjes {squares} kunnen nog gevuld of leeg zijn."
could_be:
  colour: "Dit klopt ook met de opgave, met vakje {square} in {colour}:"
  filled: "Dit klopt ook met de opgave, en vakje {square} is gevuld:"
  empty: "Dit klopt ook met de opgave, en vakje {square} is leeg:"
note:
  right: Goed.
  missed: Gemist.
  wrong: Fout.
  unproved: Onbewezen.
about:
  zero: Bij de opgave 0 blijft de hele lijn leeg.
  exact-fit: Als de blokken en hun tussenruimte alle plek nodig hebben, passen ze maar op één manier.
  overlap: Wat een blok zowel vooraan als achteraan bedekt, bedekt het altijd.
  complete: Als alle blokken er staan, is de rest van de lijn leeg.
  edge: Een blok vlak bij de rand of een kruisje moet de andere kant op groeien.
  cap: Een blok dat lang genoeg is, krijgt aan beide kanten een leeg vakje.
  small-gap: Een gat dat te kort is voor elk blok dat er kan komen, is leeg.
  out-of-reach: Een vakje waar geen enkel blok kan komen, is leeg.
  join: Als twee stukken bij hetzelfde blok moeten horen, vul je alles ertussen.
  split: Een vakje dat van twee stukken een te lang blok zou maken, is leeg.
  compare: Als niets eenvoudigers werkt, probeer je alle plaatsingen en houd je over wat ze gemeen hebben.
  colour: Blokken van verschillende kleur mogen elkaar raken. Alleen blokken van dezelfde kleur hebben tussenruimte nodig.
  shared-colour: Een vakje kan alleen een kleur krijgen die in zijn beide opgaven staat.

offer:
  text: Je eerste nonogram?
  accept: Leer het in 3 minuten
  decline: Nee, bedankt
step:
  full: Hier zit een plaatje verstopt. De 5 betekent vijf gevulde vakjes naast elkaar. Tik ze aan of sleep erover.
  gap: Dat is een blok. Twee getallen zijn twee blokken, met een leeg gat ertussen. Vul ze allebei.
  cross: Het gat moet leeg blijven, en een kruisje herinnert je daaraan. Kies ‘{tool}’ en tik op het gat.
  again: "Goed zo. Nu weer vullen: deze rij heeft dezelfde opgave, dus je weet wat je moet doen."
  overlap: Dit blok van 3 kan links, rechts of ertussenin liggen. Vul het ene vakje dat het altijd bedekt.
  column: "Die truc heet overlap. Ook kolommen hebben een opgave: deze vraagt een blok van 4, en heeft er nu 3."
  finish: Nog twee vakjes en het plaatje is af. Kun je ze vinden?
  alone: Deze is helemaal voor jou. Begin met de grootste getallen en markeer alleen wat zeker is.
fault:
  too_long: "{line} vraagt {clue}, en zo krijg je een blok van {length}."
  filled: "{line} vraagt {clue}. Als je dat vult, komen de blokken niet meer uit."
  crossed: "{line} vraagt {clue}. Een kruisje betekent leeg, en daar laat het te weinig ruimte."
  unsure: Misschien bedekt het blok dat vakje, misschien niet. Maar één vakje is altijd bedekt.
  guess: "Dat bewijst de rij of de kolom nog niet. Gokken hoeft nooit: een ander vakje is zeker."
  elsewhere: Eén lijn tegelijk. {line} licht op en komt eerst.
  kept: Die markering klopt al. Begin op een blanco vakje.
won:
  guided: Opgelost zonder één keer te gokken.
  alone: Je kunt nonogrammen oplossen. Grote gaan precies zo.
picture:
  guided: Een huis!
  alone: Een hart!
go_on: Probeer er zelf een
again: Opnieuw beginnen
gentler: Een rustige 10×10
course: Leer alle technieken
keys: "Met het toetsenbord: pijltjes verplaatsen, spatie markeert, X wisselt van gereedschap en H geeft een hint."

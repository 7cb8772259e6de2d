daily: "De dagpuzzel: een nieuw nonogram om te spelen."
archive: Alle eerdere dagpuzzels in een kalender, met je reeks en je tijden.
library: Grote en gekleurde nonogrammen, op formaat en moeilijkheid.
gallery: De plaatjes die je hebt opgelost en de puzzels waaraan je bent begonnen.
play: Speel zoveel nonogrammen als je wilt, op formaat en moeilijkheid.
line: Typ een opgave en zie welke vakjes van de lijn zeker zijn.
make: "De editor: teken je eigen nonogram, controleer het en deel het."
practice: Oefeningen voor elke techniek, lijn voor lijn.
puzzles: De eigen nonogrammen van deze site.

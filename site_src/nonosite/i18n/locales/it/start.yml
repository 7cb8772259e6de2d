offer:
  text: Primo nonogramma?
  accept: Impara in 3 minuti
  decline: No, grazie
step:
  full: Qui si nasconde un disegno. Il 5 vuol dire cinque caselle piene di fila. Toccale, o trascina il dito.
  gap: Questo è un gruppo. Due numeri sono due gruppi, con uno spazio vuoto in mezzo. Riempili entrambi.
  cross: Lo spazio deve restare vuoto, e una croce te lo ricorda. Scegli «{tool}», poi tocca lo spazio.
  again: "Ottimo. Si torna a riempire: questa riga ha lo stesso indizio, quindi sai cosa fare."
  overlap: Questo gruppo di 3 può stare a sinistra, a destra o in mezzo. Riempi l’unica casella che copre sempre.
  column: "Il trucco si chiama sovrapposizione. Anche le colonne hanno indizi: questa vuole un gruppo di 4, e per ora ne ha 3."
  finish: Ancora due caselle e il disegno è finito. Riesci a trovarle?
  alone: Questo è tutto tuo. Parti dai numeri più grandi e segna solo ciò che è certo.
fault:
  too_long: "{line}: l’indizio è {clue}, e così verrebbe un gruppo di {length}."
  filled: "{line}: l’indizio è {clue}. Riempiendo lì, i gruppi non tornerebbero più."
  crossed: "{line}: l’indizio è {clue}. La croce vuol dire vuota, e lì lascerebbe troppo poco posto."
  unsure: Il gruppo potrebbe coprire quella casella, oppure no. Solo una è coperta ovunque stia.
  guess: "Né la riga né la colonna lo dimostra ancora. Non serve mai indovinare: un’altra casella è certa."
  elsewhere: "Una linea alla volta. Prima quella illuminata: {line}."
  kept: Quel segno è già giusto. Parti da una casella libera.
won:
  guided: Risolto senza mai tirare a indovinare.
  alone: Sai risolvere i nonogrammi. Quelli grandi funzionano allo stesso modo.
picture:
  guided: Una casa!
  alone: Un cuore!
go_on: Ora provane uno tu
again: Ricomincia
gentler: Un 10×10 leggero
course: Impara tutte le tecniche
keys: "Da tastiera: le frecce spostano, Spazio segna, X cambia strumento e H dà un aiuto."

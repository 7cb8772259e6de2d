title: Analizzatore di linee
intro: Scrivi un indizio e una lunghezza, segna le caselle che conosci e scopri che cosa è certo.
clue: Indizio
length: Lunghezza
colour-help: "A colori, dai a ogni gruppo una lettera da a a l: 2a 1b."
marks: Caselle che conosci
marks-help: Tocca una casella una volta per riempirla, due per barrarla.
clear: Cancella
needs-script: Per analizzare una tua linea serve JavaScript.
open-tool: Apri nell’analizzatore di linee
headline:
  progress:
    one: "{count} nuova casella certa"
    other: "{count} nuove caselle certe"
  stuck: Per ora niente di nuovo
  finished: Questa linea è completa
  too-long: L’indizio non ci sta
  conflict: I segni contraddicono l’indizio
  invalid: Correggi i dati qui sopra per vedere la risposta
  no-answer: Nessuna risposta. Modifica la linea per riprovare.
tally:
  placements:
    one: "{count} disposizione"
    other: "{count} disposizioni"
  filled: "{count} da riempire"
  empty: "{count} da barrare"
advice:
  fill:
    one: Riempi la casella {squares}.
    other: Riempi le caselle {squares}.
  fill-colour:
    one: Riempi di {colour} la casella {squares}.
    other: Riempi di {colour} le caselle {squares}.
  cross:
    one: Barra la casella {squares}.
    other: Barra le caselle {squares}.
  stuck: Ogni casella incerta può ancora essere piena o vuota. Prova una linea che incrocia questa, e torna quando ti avrà dato un segno qui.
  finished: Tutte le caselle sono segnate e i segni rispettano l’indizio.
  too-long: L’indizio richiede {count} caselle e la linea ne ha {length}.
  stuck-colour: Ogni casella incerta ammette ancora più di un segno. Prova una linea che incrocia questa, e torna quando ti avrà dato un segno qui.
  recheck-clue: Ricontrolla i numeri dell’indizio e riconta le caselle della linea.
  conflict:
    one: Con questo indizio, il segno sulla casella {squares} non può essere giusto.
    other: Con questo indizio, i segni sulle caselle {squares} sono in conflitto. Almeno uno è sbagliato.
  recheck-marks: Ricontrolla l’indizio e il suo ordine, poi le linee incrociate da cui hai ricavato i segni.
sums:
  title: I conti
  zero: L’indizio 0 non ha gruppi, quindi tutte le caselle sono vuote.
  colour-gaps: Solo i vicini dello stesso colore vanno separati da uno spazio.
  one-run:
    one: Un solo gruppo, senza spazi da aggiungere, richiede {count} casella.
    other: Un solo gruppo, senza spazi da aggiungere, richiede {count} caselle.
  runs:
    one: I gruppi da {runs}, più {count} spazio, richiedono {total} caselle.
    other: I gruppi da {runs}, più {count} spazi, richiedono {total} caselle.
  short:
    one: Alla linea manca {total} − {length} = {count} casella.
    other: Alla linea mancano {total} − {length} = {count} caselle.
  slack: Il margine è {length} − {total} = {slack}.
  gives:
    one: "Il gruppo n. {number} dà {run} − {slack} = {count} casella piena: {squares}."
    other: "Il gruppo n. {number} dà {run} − {slack} = {count} caselle piene: {squares}."
  gives-nothing:
    one: Il gruppo n. {numbers} non supera il margine, quindi non dà nulla.
    other: I gruppi n. {numbers} non superano il margine, quindi non danno nulla.
  exact: Senza margine, anche tutti gli spazi sono fissati.
  marks: Questo vale per una linea in bianco. I segni possono dimostrare di più, e la risposta qui sopra ne tiene conto.
placements:
  title: Le disposizioni
  note:
    one: C’è una sola disposizione possibile, che quindi decide ogni casella.
    other: La risposta considera tutte le {count} disposizioni. Una casella è certa quando è uguale in ognuna.
  range: Disposizioni da {first} a {last}
  last: Disposizione {last}
  page: Pagina
  pages: di {pages}
  first-page: Prima pagina
  previous-page: Pagina precedente
  next-page: Pagina successiva
  last-page: Ultima pagina
figure:
  answer: La risposta.
  conflict: I tuoi segni, con quelli in conflitto evidenziati.
  placement: Disposizione {number}.
share:
  copy-link: Copia il link
  copy-snippet: Copia il codice HTML
  text: Testo da copiare
  link-copied: Link copiato. Apre l’analizzatore su questa linea.
  snippet-copied: Codice copiato. Incollalo nell’HTML della tua pagina.
  by-hand: "Il browser non ha permesso la copia. Il testo è selezionato: copialo dal riquadro."
embed:
  not-started: L’analizzatore non si è avviato in questo riquadro. Forse i suoi script sono bloccati.
  open: Aprilo in una nuova scheda
errors:
  not-a-number: «{word}» non è un numero intero.
  no-clue: Scrivi un indizio, per esempio 4 3, oppure 0 per una linea vuota.
  zero-among-runs: Lo 0 indica una linea vuota, quindi va da solo.
  long-run: Un gruppo può avere al massimo {limit} caselle.
  long-text: Usa al massimo {limit} caratteri.
  length: Scrivi una lunghezza da 1 a {limit}.
  no-square: In una linea da {length} non c’è la casella {square}.
  colour-run: A colori, ogni gruppo richiede una lettera da a a l, come in 2a 1b.
  colour-square: Dai alla casella {square} un colore da a a l, come in {square}a.
  two-colours: La casella {square} non può avere due colori.
  both-marks: La casella {square} non può essere sia piena sia vuota.
  page: Scrivi una pagina da 1 a {last}.

intro: Fai un disegno. Gli indizi si aggiornano man mano, e un risolutore ti dice se si può risolvere senza andare a tentativi.
grid: Il tuo disegno, largo {width} e alto {height}
keys: Fai clic o trascina per riempire e cancellare. Con le frecce ti sposti e con Spazio disegni; tienilo premuto per trascinare.
touch: Tocca o trascina per riempire e cancellare. Con due dita ingrandisci e sposti la griglia.
stuck_square: La logica per linee non arriva a questa casella.
undo: Annulla
redo: Ripristina
zoom: Caselle più grandi
fit: Mostra tutta la griglia
new: Cancella e inizia un nuovo disegno
width: Larghezza
height: Altezza

tools:
  draw: Disegna
  pen: Matita
  flood: Riempi un’area
  mirror: Specchio
  mirror_across: Specchia destra e sinistra
  mirror_down: Specchia alto e basso
  move: Sposta il disegno
  move_left: Sposta di una casella a sinistra
  move_up: Sposta di una casella in su
  move_down: Sposta di una casella in giù
  move_right: Sposta di una casella a destra

earlier:
  heading: Disegni precedenti
  delete: Elimina questo disegno
  restore: Eliminato. Ripristinalo
title: Titolo
author: Autore
more: Copyright, licenza e descrizione
copyright: Copyright
licence: Licenza
description: Descrizione
colour:
  choice: Tipo di disegno
  stop: Bianco e nero
  start: A colori
  add: Aggiungi un colore
  change: Cambia questo colore
  remove: Togli questo colore e le sue caselle
  close: "Due colori si distinguono a fatica: {one} e {other}."
  pale: "Un colore si distingue a fatica da una casella vuota: {one}."

print:
  button: Stampa
  answer: Soluzione

verdict:
  label: Verdetto
  blank: Ancora nessun disegno
  blank_text: Tocca o trascina sulla griglia per riempire le caselle, oppure parti da un’immagine.
  checking: Verifica in corso…
  fair: Basta la logica
  fair_text: "Ha una sola soluzione, e la logica per linee la trova. Difficoltà: {level}."
  stalled: La logica per linee si blocca
  undecided_text: Non si sa se ha una sola soluzione.
  unique: "Esperto: una sola soluzione"
  expert_text: Serve il ragionamento «e se».
  multiple_text: I suoi indizi vanno bene anche per un altro disegno.
  multiple: Più di una soluzione
  stuck_text:
    one: La logica per linee non arriva alla casella a strisce.
    other: La logica per linee non arriva alle {count} caselle a strisce.
  unavailable: Impossibile verificare il disegno
  again: Verifica di nuovo
fix:
  looking: Cerco un piccolo ritocco…
  cures: Basta uno qualsiasi di questi ritocchi.
  eases: Con uno qualsiasi di questi ritocchi basta la logica per linee.
  helps: Nessun rimedio rapido trovato, ma ognuno di questi ritocchi aiuta.
  none: Nessun rimedio rapido trovato. Di solito aiutano forme più spesse e meno caselle isolate.
  fill: Riempi riga {row}, colonna {col}
  colour: "Riga {row}, colonna {col}: {colour}"
  clear: Svuota riga {row}, colonna {col}
  left:
    one: Resta {count} casella a strisce
    other: Restano {count} caselle a strisce
share:
  heading: Condividi
  play: Gioca
  copy: Copia il link
  copied: Link copiato. Contiene gli indizi, ma non il titolo né il tuo nome.
  by_hand: Copia il link da questo riquadro.
  link: Link allo schema
files:
  heading: File
  open: Apri file
  image: Da immagine
  format: Formato
  save: Salva
  formats:
    non: .non
    xml: XML webpbn
    tatham: ID Tatham
    nin: .nin
    puzzlink: Link puzz.link
    text: Disegno in testo
  opening: Apertura di {name}…
  opened: Hai aperto {name}. Con Annulla torni al disegno precedente.
  first_of: Il file contiene {count} schemi, e questo è il primo.
  ambiguous: I suoi indizi ammettono più disegni, e questo è uno di quelli.
  saved: Salvato come {name}.
  saved_bare: Salvato come {name}. Questo formato non prevede titolo né autore.
  picture_lost: "Questo formato contiene solo gli indizi, che possono valere anche per altri disegni: il tuo andrà perso. Per conservarlo, salva in .non o XML."
  no_colour: "Non salvato: il formato «{format}» non ha colori. Scegli .non o XML."
  not_opened: Il file {name} non è stato aperto.
  noted: "Si poteva leggere anche in un altro modo: controlla il disegno."
  unavailable: Per i file serve il risolutore, che non si è avviato. Controlla la connessione e riprova.
image:
  plain: Bianco e nero
  crop: Trascina gli angoli per ritagliare.
  corner:
    top_left: "Ritaglio: angolo in alto a sinistra. Le frecce lo spostano."
    top_right: "Ritaglio: angolo in alto a destra"
    bottom_left: "Ritaglio: angolo in basso a sinistra"
    bottom_right: "Ritaglio: angolo in basso a destra"
  heading: Parti da un’immagine
  private: L’immagine resta nel tuo browser.
  original: La tua immagine
  preview: Il disegno che ne risulta
  size: "Dimensioni: {width}×{height}"
  colours: "Colori: {number}"
  how_many: Numero di colori
  threshold: Soglia
  invert: Scambia piene e vuote
  trim: Ritaglia il margine
  blank: Il disegno è quasi vuoto
  solid: Il disegno è quasi tutto pieno
  use: Usa questo disegno
  cancel: Annulla
  unreadable: Non è leggibile come immagine. Prova con un file PNG, JPEG o SVG.
draft:
  not_saved: Questo browser non conserva la tua bozza. Salva un file prima di uscire.
  newer: Una versione più recente di questo sito ha salvato la tua bozza. Ricarica la pagina per continuarla; ciò che disegni qui non viene salvato.
  set_aside: La bozza precedente è illeggibile. È stata conservata, intatta, in questo browser.
  download: Scaricala

errors:
  file_broken: C’è un errore alla riga {line}.
  file_layout: Il suo contenuto non forma uno schema.
  file_empty: È vuoto.
  file_large: Supera {limit} MB.
  file_binary: Non è né uno schema né un’immagine.
  file_garbled: I segni sono alterati, come quando un file mescola più codifiche. Salva tutto come UTF-8.
  file_image: È un’immagine in formato {kind}. Salvala come PNG o JPEG.
  file_sheet: È una cartella di lavoro. Metti una x in ogni cella piena e salva il foglio come CSV. Il comando «nono convert» legge .xlsx e .ods con i colori di riempimento.
  file_packed: È un archivio {kind}. Prima estrailo.
  file_document: È un documento {kind}. Salva lo schema come testo semplice o PNG.
  file_unknown: Non è un formato di schema che si possa leggere qui.
  file_colour: Ha più di {limit} colori.
  file_shape: Ha una griglia triangolare, e sono supportate solo quelle rettangolari.
  file_side: La riga {line} indica un lato non compreso tra 1 e {limit} caselle.
  file_sides: Ogni lato deve avere da 1 a {limit} caselle.
  file_editor_side: Misura {width}×{height}, e l’editor arriva a {limit}×{limit}.
  file_no_solution: Nessun disegno rispetta i suoi indizi.
  file_undecided: Contiene solo gli indizi, troppo difficili da risolvere qui.
  file_lines: Ha più di {limit} righe.
  file_fills: "Tutte le celle sono vuote: il CSV non conserva i colori di riempimento. Metti una x in ogni cella piena, o passa la cartella di lavoro al comando «nono convert»."
  file_yaml: Qui si legge solo YAML semplice. Salvalo come JSON, o convertilo con il comando «nono convert».
  file_syntax: Il codice {kind} non è valido.
  file_doctype: Il DOCTYPE non è utilizzabile. Toglilo e sostituisci le entità con il loro testo.
  file_incomplete: Serve un disegno, o gli indizi sia delle righe sia delle colonne.
  file_address: L’ID, l’indirizzo o il file è danneggiato o troncato.
  file_word: «{word}» qui non è riconosciuto.
  file_twice: «{word}» è indicato due volte.
  file_seed: Questo ID è un seme casuale e non contiene indizi.
  file_size: Le dimensioni indicate non corrispondono agli indizi o alle caselle.
  file_run: «{word}» non è un numero. Scrivi un indizio come 3 1.
  file_clue: Un indizio è illeggibile. Servono numeri da 1 in su che stiano nella linea, o uno 0 da solo.
  file_count: "Indizi attesi: {expected}. Trovati: {found}. Scrivi 0 per uno vuoto."
  file_blank: Non è chiaro quali righe bianche siano indizi vuoti. Scrivi 0 per uno vuoto.
  file_ambiguous: Gli indizi si possono leggere in più modi. Scrivine uno per riga, sotto i titoli «righe» e «colonne».
  file_totals: Le righe danno in tutto {across} e le colonne {down}. Controlla i numeri.
  file_disagree: Gli indizi non formano una griglia. Controlla i numeri e mettili sotto i titoli «righe» e «colonne».
  file_square: "«{word}» non è una casella. Scrivi # per piena e . per vuota."
  file_signs: Sia «{one}» sia «{other}» possono indicare una casella piena. Usane uno solo.
  file_ragged: Una riga è lunga {found} invece di {expected}.
  file_colour_name: "Il colore «{word}» è sconosciuto. Scrivilo come #ff0000."
  file_colour_lone: Un colore compare solo negli indizi delle righe, o solo in quelli delle colonne.
  file_triangles: Ha caselle divise in triangoli, che non sono supportate.
  file_mega: Ha indizi che coprono due linee, che non sono supportati.

intro: Maak een tekening. De opgaven verschijnen vanzelf, en een oplosser vertelt of je puzzel zonder gokken op te lossen is.
grid: Je tekening, {width} breed en {height} hoog
keys: Klik of sleep om te vullen en te wissen. Verplaats met de pijltjestoetsen en teken met de spatiebalk; houd die vast om te slepen.
touch: Tik of sleep om te vullen en te wissen. Met twee vingers zoom en verschuif je het raster.
stuck_square: Lijnlogica bereikt dit vakje niet.
undo: Ongedaan maken
redo: Opnieuw uitvoeren
zoom: Grotere vakjes
fit: Hele raster tonen
new: Wissen en een nieuwe tekening beginnen
width: Breedte
height: Hoogte

tools:
  draw: Tekenen
  pen: Potlood
  flood: Een vlak vullen
  mirror: Spiegelen
  mirror_across: Links en rechts spiegelen
  mirror_down: Boven en onder spiegelen
  move: Verschuiven
  move_left: Eén vakje naar links
  move_up: Eén vakje omhoog
  move_down: Eén vakje omlaag
  move_right: Eén vakje naar rechts

earlier:
  heading: Eerdere tekeningen
  delete: Deze tekening verwijderen
  restore: Verwijderd. Terugzetten
title: Titel
author: Maker
more: Auteursrecht, licentie en beschrijving
copyright: Auteursrecht
licence: Licentie
description: Beschrijving
colour:
  choice: Soort tekening
  stop: Zwart-wit
  start: Kleur
  add: Kleur toevoegen
  change: Deze kleur wijzigen
  remove: Deze kleur en de vakjes ervan verwijderen
  close: "Twee kleuren zijn moeilijk uit elkaar te houden: {one} en {other}."
  pale: "Eén kleur is moeilijk te onderscheiden van een leeg vakje: {one}."

print:
  button: Afdrukken
  answer: Oplossing

verdict:
  label: Oordeel
  blank: Nog niets getekend
  blank_text: Tik of sleep in het raster om vakjes te vullen, of begin met een afbeelding.
  checking: Controleren…
  fair: Gokken is niet nodig
  fair_text: "Er is één oplossing, en lijnlogica vindt die. Niveau: {level}."
  stalled: Lijnlogica loopt vast
  undecided_text: Of er maar één oplossing is, is niet bekend.
  unique: "Expert: één oplossing"
  expert_text: Er is ‘wat als’ voor nodig.
  multiple_text: De opgaven passen ook bij een andere tekening.
  multiple: Meer dan één oplossing
  stuck_text:
    one: Lijnlogica bereikt het gestreepte vakje niet.
    other: Lijnlogica bereikt de {count} gestreepte vakjes niet.
  unavailable: De tekening kon niet worden gecontroleerd
  again: Opnieuw controleren
fix:
  looking: Op zoek naar een kleine aanpassing…
  cures: Eén van deze aanpassingen is genoeg, welke je ook kiest.
  eases: Met één van deze aanpassingen is lijnlogica genoeg.
  helps: Geen snelle remedie gevonden, maar elk van deze aanpassingen helpt.
  none: Geen snelle remedie gevonden. Dikkere vormen en minder losse vakjes helpen meestal.
  fill: Vul rij {row}, kolom {col}
  colour: "Rij {row}, kolom {col}: {colour}"
  clear: Wis rij {row}, kolom {col}
  left:
    one: nog {count} gestreept vakje
    other: nog {count} gestreepte vakjes
share:
  heading: Delen
  play: Spelen
  copy: Link kopiëren
  copied: Link gekopieerd. De opgaven staan erin, de titel en je naam niet.
  by_hand: Kopieer de link uit dit veld.
  link: Link naar de puzzel
files:
  heading: Bestanden
  open: Open puzzel
  image: Open plaatje
  format: Formaat
  save: Opslaan
  formats:
    non: .non
    xml: webpbn-XML
    tatham: Tatham-ID
    nin: .nin
    puzzlink: puzz.link-adres
    text: Teksttekening
  opening: "{name} wordt geopend…"
  opened: "{name} is geopend. Met ‘Ongedaan maken’ krijg je je vorige tekening terug."
  first_of: Het bestand bevat {count} puzzels, en dit is de eerste.
  ambiguous: Bij de opgaven passen meerdere tekeningen, en dit is er een van.
  saved: Opgeslagen als {name}.
  saved_bare: Opgeslagen als {name}. Dit formaat heeft geen plek voor een titel of maker.
  picture_lost: "Dit formaat bevat alleen de opgaven, en die kunnen ook bij andere tekeningen passen: die van jou gaat verloren. Sla op als .non of XML om hem te bewaren."
  no_colour: "Niet opgeslagen: het formaat ‘{format}’ kent geen kleuren. Kies .non of XML."
  not_opened: "{name} is niet geopend."
  noted: Het kon ook anders worden gelezen, dus controleer de tekening.
  unavailable: Voor bestanden is de oplosser nodig, en die kon niet starten. Controleer je verbinding en probeer het opnieuw.
image:
  plain: Zwart-wit
  crop: Sleep de hoeken om bij te snijden.
  corner:
    top_left: "Bijsnijden: hoek linksboven. De pijltoetsen verplaatsen hem."
    top_right: "Bijsnijden: hoek rechtsboven"
    bottom_left: "Bijsnijden: hoek linksonder"
    bottom_right: "Bijsnijden: hoek rechtsonder"
  heading: Begin met een afbeelding
  private: De afbeelding blijft in je browser.
  original: Je afbeelding
  preview: De tekening die dat oplevert
  size: "Grootte: {width}×{height}"
  colours: "Kleuren: {number}"
  how_many: Aantal kleuren
  threshold: Drempel
  invert: Gevuld en leeg omwisselen
  trim: Rand bijsnijden
  blank: De tekening is bijna leeg
  solid: De tekening is bijna helemaal gevuld
  use: Gebruiken
  cancel: Annuleren
  unreadable: Het is niet als afbeelding te lezen. Probeer een PNG-, JPEG- of SVG-bestand.
draft:
  not_saved: Deze browser bewaart je concept niet. Sla een bestand op voordat je weggaat.
  newer: Een nieuwere versie van deze site heeft je concept opgeslagen. Herlaad de pagina om ermee verder te gaan; wat je hier tekent, wordt niet opgeslagen.
  set_aside: Je eerdere concept was onleesbaar. Het is ongewijzigd in deze browser bewaard.
  download: Downloaden

errors:
  file_broken: Er staat een fout op regel {line}.
  file_layout: De inhoud vormt geen puzzel.
  file_empty: Het is leeg.
  file_large: Het is groter dan {limit} MB.
  file_binary: Het is geen puzzelbestand en ook geen afbeelding.
  file_garbled: De tekens zijn verminkt, zoals bij een bestand met gemengde coderingen. Sla alles op als UTF-8.
  file_image: Het is een afbeelding in het formaat {kind}. Sla die op als PNG of JPEG.
  file_sheet: Het is een werkmap. Zet een x in elke gevulde cel en sla het blad op als CSV. De opdracht ‘nono convert’ leest .xlsx en .ods met hun opvulkleuren.
  file_packed: Het is een {kind}-archief. Pak het eerst uit.
  file_document: Het is een {kind}-document. Sla de puzzel op als platte tekst of PNG.
  file_unknown: Dit is geen puzzelformaat dat hier gelezen kan worden.
  file_colour: Het heeft meer dan {limit} kleuren.
  file_shape: Het raster is driehoekig, en alleen rechthoekige rasters worden ondersteund.
  file_side: Regel {line} noemt een zijde die niet 1 t/m {limit} vakjes lang is.
  file_sides: Elke zijde moet 1 t/m {limit} vakjes lang zijn.
  file_editor_side: De puzzel is {width}×{height}, en de editor gaat tot {limit}×{limit}.
  file_no_solution: Bij de opgaven past geen enkele tekening.
  file_undecided: Het bevat alleen opgaven, en die zijn te moeilijk om hier op te lossen.
  file_lines: Het heeft meer dan {limit} regels.
  file_fills: "Alle cellen zijn leeg: CSV bewaart geen opvulkleuren. Zet een x in elke gevulde cel, of geef de werkmap aan de opdracht ‘nono convert’."
  file_yaml: Hier wordt alleen eenvoudige YAML gelezen. Sla het op als JSON, of zet het om met de opdracht ‘nono convert’.
  file_syntax: De {kind} is ongeldig.
  file_doctype: Het DOCTYPE is niet bruikbaar. Verwijder het en schrijf entiteiten uit.
  file_incomplete: Een puzzel heeft een tekening nodig, of opgaven voor zowel de rijen als de kolommen.
  file_address: De ID, het adres of het bestand is beschadigd of afgekapt.
  file_word: ‘{word}’ wordt hier niet begrepen.
  file_twice: ‘{word}’ staat er twee keer.
  file_seed: Deze ID is een willekeurige startwaarde en bevat geen opgaven.
  file_size: Het opgegeven formaat past niet bij de opgaven of de vakjes.
  file_run: ‘{word}’ is geen getal. Schrijf een opgave als 3 1.
  file_clue: Een opgave is onleesbaar. Gebruik getallen vanaf 1 die in de lijn passen, of alleen een 0.
  file_count: "Verwachte opgaven: {expected}. Gevonden: {found}. Schrijf 0 voor een lege."
  file_blank: Het is onduidelijk welke witregels lege opgaven zijn. Schrijf 0 voor een lege.
  file_ambiguous: De opgaven zijn op meer manieren te lezen. Zet er één per regel, onder de kopjes ‘rijen’ en ‘kolommen’.
  file_totals: De rijen tellen op tot {across} en de kolommen tot {down}. Controleer de getallen.
  file_disagree: De opgaven vormen geen raster. Controleer de getallen en zet ze onder de kopjes ‘rijen’ en ‘kolommen’.
  file_square: "‘{word}’ is geen vakje. Schrijf # voor gevuld en . voor leeg."
  file_signs: Zowel ‘{one}’ als ‘{other}’ kan gevuld betekenen. Gebruik er maar één.
  file_ragged: Een rij is {found} lang in plaats van {expected}.
  file_colour_name: "De kleur ‘{word}’ is onbekend. Schrijf die als #ff0000."
  file_colour_lone: Eén kleur staat alleen in de opgaven van de rijen, of alleen in die van de kolommen.
  file_triangles: Het heeft vakjes die in driehoeken zijn verdeeld, en die worden niet ondersteund.
  file_mega: Het heeft opgaven over twee lijnen, en die worden niet ondersteund.

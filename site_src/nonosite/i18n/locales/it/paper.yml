title: Nonogrammi
name: Nome
date: Data
rules: I numeri indicano, in ordine, i gruppi di caselle piene di ogni riga e colonna, con almeno una casella vuota tra i gruppi. Riempi ciò che deve essere pieno e barra ciò che deve restare vuoto. Non serve mai indovinare.
puzzle: Schema {number}
named: "Schema {number}: {name}"
by: di {author}
answers: Soluzioni
steps: Schema {number}, passo passo
steps_key: Ogni passo esamina la linea nel riquadro. I segni nuovi sono neri, quelli precedenti grigi.
row_step: "{number}. Riga {line}: {technique}"
column_step: "{number}. Colonna {line}: {technique}"
page: Pagina {number}
part: "Righe {rows}, colonne {columns}. Unisci le pagine lungo la griglia."
colour_rules: In uno schema a colori ogni numero ha il colore e il simbolo del suo gruppo. Tra gruppi dello stesso colore serve una casella vuota; gruppi di colori diversi possono toccarsi.
colour_steps_key: Ogni passo esamina la linea nel riquadro e indica le caselle da segnare.

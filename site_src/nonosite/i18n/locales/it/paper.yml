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

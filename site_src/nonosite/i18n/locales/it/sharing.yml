day: "Schema di {date}"
puzzle: "Un nonogramma {size} che si risolve con la sola logica. Difficoltà: {level}."
colour_puzzle: "Un nonogramma a colori {size} che si risolve con la sola logica. Difficoltà: {level}."
site: "Nonogrammi: disegni da scoprire con la sola logica."
empty_grid: La griglia vuota con i suoi indizi
sample: Un nonogramma risolto con una barca a vela

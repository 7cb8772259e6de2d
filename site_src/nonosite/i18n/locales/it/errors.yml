id_long: L’ID è più lungo di quello di qualsiasi schema.
id_seed: Questo ID è un seme casuale e non contiene indizi.
id_size: Un ID inizia con le dimensioni e i due punti, come «10x10:».
length: Ogni lato deve avere da 1 a {limit} caselle.
id_fixed: L’ID contiene una virgola, che introduce caselle prefissate. Qui gli schemi hanno solo indizi.
id_count: "Indizi necessari per queste dimensioni: {expected}. Indizi nell’ID: {found}. Forse il link è stato troncato."
id_clue: L’indizio {number} dell’ID è «{text}». Servono numeri da 1 in su, come 3.1.
contradiction: Questi indizi si contraddicono, quindi lo schema non ha soluzione.
no_luck: Su {tries} griglie casuali, nessuna si risolveva con la sola logica.
id_palette: Un ID a colori termina con 1–12 colori, ciascuno come ~ffd700. Il link potrebbe essere stato troncato.

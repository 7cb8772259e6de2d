empty: Ogni disegno che risolvi viene esposto qui, a colori.
start: Risolvi il primo

keep: Confirmar o lápis
drop: Apagar o lápis
kept: Marcas a lápis confirmadas
dropped: Marcas a lápis apagadas

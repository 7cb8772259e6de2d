keep: Confirmar el lápiz
drop: Borrar el lápiz
kept: Marcas a lápiz confirmadas
dropped: Marcas a lápiz borradas

title: Nonograma
copy: Copiar código para insertar
copied: Código copiado. Pégalo en el HTML de tu página.
each_day: Muestra cada nuevo puzle en cuanto sale.
by_hand: 'Tu navegador no ha permitido copiar. El texto está seleccionado: cópialo del cuadro.'
not_started: El nonograma no se ha iniciado en este marco. Puede que sus scripts estén bloqueados.
no_puzzle: 'Esta dirección no indica ningún nonograma. Añádele # y el ID de uno.'

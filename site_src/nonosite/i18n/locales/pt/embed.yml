title: Nonograma
copy: Copiar código para incorporar
copied: Código copiado. Cola-o no HTML da tua página.
each_day: Mostra cada novo puzzle assim que sai.
by_hand: 'O teu navegador não permitiu copiar. O texto está selecionado: copia-o da caixa.'
not_started: O nonograma não arrancou nesta moldura. Os scripts podem estar bloqueados.
no_puzzle: 'Este endereço não indica nenhum nonograma. Acrescenta-lhe # e o ID de um.'

title: Nonogramas
name: Nome
date: Data
rules: Os números indicam, por ordem, os grupos de casas pintadas de cada linha e coluna, com pelo menos uma casa vazia entre grupos. Pinta o que tem de ficar pintado e risca o que tem de ficar vazio. Nunca é preciso adivinhar.
puzzle: Nonograma {number}
named: "Nonograma {number}: {name}"
by: de {author}
answers: Soluções
steps: Nonograma {number}, passo a passo
steps_key: Cada passo analisa a fila contornada. As marcas novas estão a preto; as anteriores, a cinzento.
row_step: "{number}. Linha {line}: {technique}"
column_step: "{number}. Coluna {line}: {technique}"
page: Página {number}
part: "Linhas {rows}, colunas {columns}. Junta as páginas ao longo da grelha."
colour_rules: Num nonograma a cores, cada número tem a cor e o símbolo do seu grupo. Entre grupos da mesma cor fica uma casa vazia; grupos de cores diferentes podem tocar-se.
colour_steps_key: Cada passo analisa a fila contornada e diz que casas marcar.

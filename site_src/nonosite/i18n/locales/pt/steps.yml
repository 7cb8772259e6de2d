name: Solução passo a passo
grid: "Grelha com {width} de largura e {height} de altura. Pistas das linhas: {rows}. Pistas das colunas: {columns}."
previous: Anterior
next: Seguinte
slider: Passo
position: Passo {number} de {total}
start: Início
end: Fim
row: Linha {number}
column: Coluna {number}
clue: pista {clue}
begin: Só se conhecem as pistas. Antes de cada passo, tenta descobri-lo por ti.
solved: Resolvido. Todas as pistas estão cumpridas, por isso as casas ainda em branco ficam vazias.
stalled: A lógica fila a fila acaba aqui. Nenhuma linha ou coluna, por si só, prova mais nada.
all: Todos os passos
passed:
  row:
    one: A linha {numbers} ainda não dá nada de novo.
    other: As linhas {numbers} ainda não dão nada de novo.
  column:
    one: A coluna {numbers} ainda não dá nada de novo.
    other: As colunas {numbers} ainda não dão nada de novo.

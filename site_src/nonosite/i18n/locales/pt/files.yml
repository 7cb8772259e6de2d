unreadable: O navegador não conseguiu ler o ficheiro.

notes:
  rows_first: A primeira lista foi lida como as linhas. Se o desenho ficar de lado, dá às listas os títulos «linhas» e «colunas».
  columns_first: A primeira lista foi lida como as colunas. Se o desenho ficar de lado, dá às listas os títulos «linhas» e «colunas».
  heading: A linha {line} foi lida como título, e não como parte do desenho.
  doubled: "Cada █ foi lido como uma casa. Se dois formam uma, substitui cada par por #."
  spaced: Uma em cada duas colunas está vazia e foi ignorada. Para as manter, escreve . para uma casa vazia.
  margin: As células vazias à direita ou em baixo foram lidas como parte do desenho.
  blank_row: A linha {line} está em branco e foi lida como uma linha vazia do desenho.
  blank_stray: A linha {line} está em branco e foi ignorada.
  marks: O ficheiro tem casas dadas ou marcadas ({count}). Não fazem parte das pistas.
  garbled: Há letras na linha {line} que parecem corrompidas, como quando um ficheiro mistura codificações. Verifica-as.
  wrong_answer: A solução do ficheiro não cumpre as pistas e foi ignorada.
  colours_picked: O ficheiro não define todas as cores, por isso algumas foram escolhidas.
  colours_merged: A imagem tem {found} cores. As mais parecidas foram unidas para ficarem {kept}.
  blank_clue: Uma linha em branco entre as pistas foi ignorada. Escreve 0 para uma pista vazia.

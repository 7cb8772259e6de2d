title: Analisador de filas
intro: Escreve a pista e o comprimento de uma linha ou coluna, marca as casas que já sabes e vê o que é certo.
clue: Pista
length: Comprimento
colour-help: "A cores, dá a cada grupo uma letra de a a l: 2a 1b."
marks: Casas que já sabes
marks-help: Toca numa casa uma vez para a pintar e duas para a riscar.
clear: Limpar
needs-script: Para analisar uma fila tua é preciso JavaScript.
open-tool: Abrir no analisador de filas
headline:
  progress:
    one: "{count} nova casa certa"
    other: "{count} novas casas certas"
  stuck: Nada de novo, por agora
  finished: Esta fila está completa
  too-long: A pista não cabe
  conflict: As marcas contradizem a pista
  invalid: Corrige os dados acima para veres a resposta
  no-answer: Não chegou resposta. Altera a fila para tentar de novo.
tally:
  placements:
    one: "{count} disposição"
    other: "{count} disposições"
  filled: "{count} a pintar"
  empty: "{count} a riscar"
advice:
  fill:
    one: Pinta a casa {squares}.
    other: Pinta as casas {squares}.
  fill-colour:
    one: Pinta de {colour} a casa {squares}.
    other: Pinta de {colour} as casas {squares}.
  cross:
    one: Risca a casa {squares}.
    other: Risca as casas {squares}.
  stuck: Cada casa incerta ainda pode ficar pintada ou vazia. Experimenta uma fila que cruze esta e volta quando ela te der uma marca aqui.
  finished: Todas as casas estão marcadas e as marcas cumprem a pista.
  too-long: A pista precisa de {count} casas e a fila tem {length}.
  stuck-colour: Cada casa incerta ainda admite mais do que uma marca. Experimenta uma fila que cruze esta e volta quando ela te der uma marca aqui.
  recheck-clue: Confere os números da pista e volta a contar as casas da fila.
  conflict:
    one: Com esta pista, a marca na casa {squares} não pode estar correta.
    other: Com esta pista, as marcas nas casas {squares} são incompatíveis. Pelo menos uma está errada.
  recheck-marks: Confere a pista e a sua ordem, e depois as filas cruzadas que te deram as marcas.
sums:
  title: As contas
  zero: A pista 0 não tem grupos, por isso todas as casas ficam vazias.
  colour-gaps: Só os vizinhos da mesma cor precisam de um espaço entre si.
  one-run:
    one: Um só grupo, sem espaços a somar, precisa de {count} casa.
    other: Um só grupo, sem espaços a somar, precisa de {count} casas.
  runs:
    one: Os grupos de {runs}, mais {count} espaço, precisam de {total} casas.
    other: Os grupos de {runs}, mais {count} espaços, precisam de {total} casas.
  short:
    one: Falta à fila {total} − {length} = {count} casa.
    other: Faltam à fila {total} − {length} = {count} casas.
  slack: A folga é {length} − {total} = {slack}.
  gives:
    one: "O grupo n.º {number} dá {run} − {slack} = {count} casa pintada: {squares}."
    other: "O grupo n.º {number} dá {run} − {slack} = {count} casas pintadas: {squares}."
  gives-nothing:
    one: O grupo n.º {numbers} não é maior do que a folga, por isso não dá nada.
    other: Os grupos número {numbers} não são maiores do que a folga, por isso não dão nada.
  exact: Sem folga, todos os espaços ficam também fixados.
  marks: Isto vale para uma fila em branco. As marcas podem provar mais, e a resposta acima tem-nas em conta.
placements:
  title: As disposições
  note:
    one: Só há uma disposição possível, que por isso decide todas as casas.
    other: A resposta teve em conta as {count} disposições. Uma casa é certa quando é igual em todas.
  range: Disposições {first} a {last}
  last: Disposição {last}
  page: Página
  pages: de {pages}
  first-page: Primeira página
  previous-page: Página anterior
  next-page: Página seguinte
  last-page: Última página
figure:
  answer: A resposta.
  conflict: As tuas marcas, com as incompatíveis realçadas.
  placement: Disposição {number}.
share:
  copy-link: Copiar link
  copy-snippet: Copiar código HTML
  text: Texto a copiar
  link-copied: Link copiado. Abre o analisador nesta fila.
  snippet-copied: Código copiado. Cola-o no HTML da tua página.
  by-hand: "O teu navegador não permitiu copiar. O texto está selecionado: copia-o da caixa."
embed:
  not-started: O analisador não arrancou nesta moldura. Os scripts podem estar bloqueados.
  open: Abrir num novo separador
errors:
  not-a-number: «{word}» não é um número inteiro.
  no-clue: Escreve uma pista, como 4 3, ou 0 para uma fila vazia.
  zero-among-runs: O 0 indica uma fila vazia, por isso tem de vir sozinho.
  long-run: Um grupo pode ter no máximo {limit} casas.
  long-text: Usa no máximo {limit} caracteres.
  length: Escreve um comprimento de 1 a {limit}.
  no-square: Não há casa {square} numa fila de {length}.
  colour-run: A cores, cada grupo precisa de uma letra de a a l, como em 2a 1b.
  colour-square: Dá à casa {square} uma cor de a a l, como em {square}a.
  two-colours: A casa {square} não pode ter duas cores.
  both-marks: A casa {square} não pode estar pintada e vazia ao mesmo tempo.
  page: Escreve uma página de 1 a {last}.

offer:
  text: Primeiro nonograma?
  accept: Aprende em 3 minutos
  decline: Não, obrigado
step:
  full: Há aqui um desenho escondido. O 5 quer dizer cinco casas pintadas seguidas. Toca nelas ou arrasta.
  gap: Isso é um grupo. Dois números são dois grupos, com um espaço vazio no meio. Pinta os dois.
  cross: O espaço tem de ficar vazio, e uma cruz serve de lembrete. Escolhe «{tool}» e toca no espaço.
  again: "Muito bem. Voltamos a pintar: esta linha tem a mesma pista, por isso já sabes o que fazer."
  overlap: Este grupo de 3 pode ficar à esquerda, à direita ou no meio. Pinta a única casa que ele cobre sempre.
  column: "Esse truque chama-se sobreposição. As colunas também têm pistas: esta pede um grupo de 4, e já vai em 3."
  finish: Mais duas casas e o desenho fica pronto. Consegues encontrá-las?
  alone: Este é todo teu. Começa pelos números maiores e marca só o que for certo.
fault:
  too_long: "{line}: a pista é {clue}, e isso faria um grupo de {length}."
  filled: "{line}: a pista é {clue}. Se pintares aí, os grupos já não batem certo."
  crossed: "{line}: a pista é {clue}. Uma cruz quer dizer vazia, e aí deixaria pouco espaço."
  unsure: O grupo pode cobrir essa casa, ou não. Só há uma que ele cobre esteja onde estiver.
  guess: "Nem a linha nem a coluna o prova ainda. Nunca é preciso adivinhar: há outra casa certa."
  elsewhere: "Uma fila de cada vez. Primeiro a que está iluminada: {line}."
  kept: Essa marca já está certa. Começa numa casa em branco.
won:
  guided: Resolveste-o sem adivinhar uma única vez.
  alone: Já sabes resolver nonogramas. Os grandes funcionam da mesma maneira.
picture:
  guided: Uma casa!
  alone: Um coração!
go_on: Agora um por tua conta
again: Recomeçar
gentler: Um 10×10 suave
course: Aprende todas as técnicas
keys: "Com o teclado: as setas movem, Espaço marca, X muda de ferramenta e H dá uma dica."

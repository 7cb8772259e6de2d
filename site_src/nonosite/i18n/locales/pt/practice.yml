intro: Escolhe uma técnica e resolve uma fila de cada vez.
choices: Técnicas
heading: "Treino: {technique}"
colour: Cor
lesson: Ler a lição
task: Marca todas as casas certas, e só essas.
how: Carrega numa casa uma vez para a pintar e duas para a riscar.
how_colour: Escolhe uma cor. Carrega numa casa uma vez para a pintar e duas para a riscar.
crossing: "Por baixo de cada casa: as cores da pista que a cruza."
given: As casas cinzentas já vêm marcadas.
line: A fila a resolver.
check: Conferir
hint: Dica
next: Fila seguinte
answer: Ver a resposta
streak: "Série: {count}"
nothing_marked: Há pelo menos uma casa certa. Marca-a ou pede uma dica.
perfect: Perfeito. É tudo o que esta fila prova.
milestone: Perfeito, e já vão {count} seguidas!
learnt: "Três seguidas: já dominas esta técnica."
outcome:
  right:
    one: "Correta: casa {squares}."
    other: "Corretas: casas {squares}."
  missed:
    one: "Em falta: a casa {squares} é certa."
    other: "Em falta: as casas {squares} são certas."
  wrong:
    one: "Errada: a casa {squares} leva a marca contrária."
    other: "Erradas: as casas {squares} levam a marca contrária."
  wrong_colour:
    one: "Errada: a casa {squares} leva outra marca."
    other: "Erradas: as casas {squares} levam outras marcas."
  unproved:
    one: "Por provar: a casa {squares} pode ficar pintada ou vazia."
    other: "Por provar: as casas {squares} podem ficar pintadas ou vazias."
could_be:
  colour: "Isto também cumpre a pista, com a casa {square} pintada de {colour}:"
  filled: "Isto também cumpre a pista, com a casa {square} pintada:"
  empty: "Isto também cumpre a pista, com a casa {square} vazia:"
note:
  right: Correta.
  missed: Em falta.
  wrong: Errada.
  unproved: Por provar.
about:
  zero: Uma pista 0 deixa a fila toda vazia.
  exact-fit: Se os grupos e os espaços ocupam todo o lugar que há, só cabem de uma forma.
  overlap: O que um grupo cobre tanto numa ponta como na outra, cobre sempre.
  complete: Quando os grupos já lá estão todos, o resto da fila fica vazio.
  edge: Um grupo que cobre uma casa perto de uma borda ou de uma cruz tem de se estender para o outro lado.
  cap: Um grupo que já tem o seu comprimento precisa de uma casa vazia de cada lado.
  small-gap: Um espaço curto demais para qualquer grupo que lá pudesse ir fica vazio.
  out-of-reach: Uma casa a que nenhum grupo chega fica vazia.
  join: Entre dois blocos que têm de ser o mesmo grupo pinta-se tudo.
  split: Uma casa que uniria dois blocos num grupo comprido demais fica vazia.
  compare: Quando nada mais simples resulta, experimenta todas as formas e fica com o que têm em comum.
  colour: Grupos de cores diferentes podem tocar-se. Só os da mesma cor precisam de um espaço.
  shared-colour: Uma casa só pode ter uma cor que esteja nas suas duas pistas.

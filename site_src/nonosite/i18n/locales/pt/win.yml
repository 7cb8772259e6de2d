solved: Resolvido!
share: Partilhar
copied: Copiado. Não revela nada.
next: Seguinte
more: Jogar mais
archive: Arquivo
again: Recomeçar
countdown: Próximo nonograma do dia daqui a {time}
today: Jogar o de hoje
practise: "Treina aquilo em que precisaste de mais dicas:"
shared:
  unaided: "Nonograma, {puzzle}: resolvido em {time} sem dicas."
  plain: "Nonograma, {puzzle}: resolvido em {time}."
  with_hints:
    one: "Nonograma, {puzzle}: resolvido em {time} com {count} dica."
    other: "Nonograma, {puzzle}: resolvido em {time} com {count} dicas."
caveat:
  mistakes_shown: Os erros eram logo mostrados.
  replay: Não foi a primeira vez.
keep:
  why: A tua série só está guardada neste navegador, que a pode apagar.
  accept: Guardar uma cópia
  decline: Mais tarde

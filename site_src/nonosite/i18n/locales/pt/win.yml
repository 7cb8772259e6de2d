solved: Resolvido!
share: Partilhar
copied: Copiado. Não revela nada.
next: Seguinte
more: Jogar mais
archive: Arquivo
again: Recomeçar
countdown: Próximo nonograma do dia daqui a {time}
today: Jogar o de hoje
practise: "Treina aquilo em que precisaste de dicas:"
shared:
  unaided: "Nonograma, {puzzle}: resolvido em {time} sem dicas."
  with_hints:
    one: "Nonograma, {puzzle}: resolvido em {time} com {count} dica."
    other: "Nonograma, {puzzle}: resolvido em {time} com {count} dicas."

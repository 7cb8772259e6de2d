name: O teu progresso
count: "{count} de {total}"
begin: "Começar: {title}"
next: "A seguir: {title}"
to_finish: Resolve o desenho para terminares a lição.
finished: Lição concluída!
all_done: Terminaste o curso. Parabéns!
unaided: Um 15×15 sem dicas
done: feito
techniques: "Técnicas: {count} de {total}"
how: Dominas uma técnica quando resolves o desenho da sua lição sem dicas sobre ela, ou três filas de treino seguidas.

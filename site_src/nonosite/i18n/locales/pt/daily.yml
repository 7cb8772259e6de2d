new_day: Já há um novo nonograma do dia.
play: Jogar
later: Mais tarde
no_such_day: Não há nenhum nonograma neste endereço
not_a_date: «{text}» não é uma data como 2026-12-01.
early: Este dia ainda não chegou onde estás.

new_day: Ya hay un nuevo nonograma del día.
play: Jugar
later: Más tarde
no_such_day: No hay ningún nonograma en esta dirección
not_a_date: «{text}» no es una fecha como 2026-12-01.
early: Este día aún no ha llegado donde estás.

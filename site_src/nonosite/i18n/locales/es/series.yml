new: Ya hay un nuevo nonograma.
not_yet: Este nonograma aún no ha salido
come_back: Vuelve el {date}.
first: El primer nonograma es del {date}.
next_on: Próximo nonograma el {date}
countdown: Próximo nonograma en {time}
latest: Jugar al último
streak: Racha

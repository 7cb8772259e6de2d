new: Já há um novo nonograma.
not_yet: Este nonograma ainda não saiu
come_back: "Volta neste dia: {date}."
first: O primeiro nonograma é de {date}.
next_on: "Próximo nonograma: {date}"
countdown: Próximo nonograma daqui a {time}
latest: Jogar o mais recente
streak: Série

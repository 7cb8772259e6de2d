new: È pronto un nuovo schema.
not_yet: Questo schema non è ancora uscito
come_back: Torna {date}.
first: Il primo schema è di {date}.
next_on: Prossimo schema {date}
countdown: Prossimo schema tra {time}
latest: Gioca l’ultimo schema
streak: Di fila

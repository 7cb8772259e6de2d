new: Ein neues Rätsel ist da.
not_yet: Dieses Rätsel ist noch nicht erschienen
come_back: Schau am {date} wieder vorbei.
first: Das erste Rätsel ist vom {date}.
next_on: Nächstes Rätsel am {date}
countdown: Nächstes Rätsel in {time}
latest: Zum neuesten Rätsel
streak: Serie

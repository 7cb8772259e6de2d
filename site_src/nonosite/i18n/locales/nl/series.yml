new: Er staat een nieuwe puzzel klaar.
not_yet: Deze puzzel is nog niet verschenen
come_back: Kom terug op {date}.
first: De eerste puzzel is van {date}.
next_on: Volgende puzzel op {date}
countdown: Volgende puzzel over {time}
latest: Speel de nieuwste puzzel
streak: Reeks

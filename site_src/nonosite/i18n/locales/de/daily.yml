new_day: Ein neues Tagesrätsel ist da.
play: Spielen
later: Später
no_such_day: Unter dieser Adresse gibt es kein Rätsel
not_a_date: „{text}“ ist kein Datum der Form 2026-12-01.
early: Dieser Tag hat bei dir noch nicht begonnen.

new_day: Er staat een nieuwe dagpuzzel klaar.
play: Spelen
later: Later
no_such_day: Op dit adres staat geen puzzel
not_a_date: ‘{text}’ is geen datum in de vorm 2026-12-01.
early: Deze dag is bij jou nog niet begonnen.

new_day: È pronto un nuovo schema del giorno.
play: Gioca
later: Più tardi
no_such_day: A questo indirizzo non c’è nessuno schema
not_a_date: «{text}» non è una data come 2026-12-01.
early: Da te questo giorno non è ancora arrivato.

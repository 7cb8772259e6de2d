earlier: Mese precedente
later: Mese successivo
new: "{date}"
started: "{date}: avanzamento {percent}"
won: "{date}: risolto, {name}"
unavailable: Caricamento non riuscito. Controlla la connessione.

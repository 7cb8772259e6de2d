earlier: Voriger Monat
later: Nächster Monat
new: "{date}"
started: "{date}: zu {percent} ausgefüllt"
won: "{date}: gelöst, {name}"
unavailable: Das Laden hat nicht geklappt. Prüfe deine Verbindung.

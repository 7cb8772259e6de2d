earlier: Vorige maand
later: Volgende maand
new: "{date}"
started: "{date}: {percent} ingevuld"
won: "{date}: opgelost, {name}"
unavailable: Het laden is niet gelukt. Controleer je verbinding.

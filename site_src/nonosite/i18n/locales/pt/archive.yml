earlier: Mês anterior
later: Mês seguinte
new: "{date}"
started: "{date}: {percent} preenchido"
won: "{date}: resolvido, {name}"
unavailable: Não foi possível carregar. Verifica a tua ligação.

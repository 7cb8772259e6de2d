earlier: Mes anterior
later: Mes siguiente
new: "{date}"
started: "{date}: {percent} completado"
won: "{date}: resuelto, {name}"
unavailable: No se ha podido cargar. Comprueba tu conexión.

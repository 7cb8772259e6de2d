solved: ¡Resuelto!
share: Compartir
copied: Copiado. No desvela nada.
next: Siguiente
more: Seguir jugando
archive: Archivo
again: Reiniciar
countdown: Próximo nonograma del día en {time}
today: Jugar al de hoy
practise: "Practica aquello en lo que pediste ayuda:"
shared:
  unaided: "Nonograma, {puzzle}: resuelto en {time} sin ayudas."
  with_hints:
    one: "Nonograma, {puzzle}: resuelto en {time} con {count} ayuda."
    other: "Nonograma, {puzzle}: resuelto en {time} con {count} ayudas."

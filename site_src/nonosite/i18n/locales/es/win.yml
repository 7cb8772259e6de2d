solved: ¡Resuelto!
share: Compartir
copied: Copiado. No desvela nada.
next: Siguiente
more: Seguir jugando
archive: Archivo
again: Reiniciar
countdown: Próximo nonograma del día en {time}
today: Jugar al de hoy
practise: "Practica aquello en lo que pediste más ayuda:"
shared:
  unaided: "Nonograma, {puzzle}: resuelto en {time} sin ayudas."
  plain: "Nonograma, {puzzle}: resuelto en {time}."
  with_hints:
    one: "Nonograma, {puzzle}: resuelto en {time} con {count} ayuda."
    other: "Nonograma, {puzzle}: resuelto en {time} con {count} ayudas."
caveat:
  mistakes_shown: Los errores se mostraban al momento.
  replay: No era la primera vez.
keep:
  why: Tu racha solo se guarda en este navegador, que puede borrarla.
  accept: Guardar una copia
  decline: Más tarde

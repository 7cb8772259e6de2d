name: Tu progreso
count: "{count} de {total}"
begin: "Empezar: {title}"
next: "Siguiente: {title}"
to_finish: Resuelve el dibujo para terminar la lección.
finished: ¡Lección terminada!
all_done: Has terminado el curso. ¡Enhorabuena!
unaided: Un 15×15 sin ayudas
done: hecho
techniques: "Técnicas: {count} de {total}"
how: Dominas una técnica cuando resuelves el dibujo de su lección sin ayudas sobre ella, o tres líneas de práctica seguidas.

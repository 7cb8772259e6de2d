daily: "El nonograma diario: uno nuevo para jugar."
archive: Todos los nonogramas de días anteriores en un calendario, con tu racha y tus tiempos.
library: Nonogramas grandes y en color, por tamaño y dificultad.
gallery: Los dibujos que has descubierto y los nonogramas empezados.
play: Juega tantos nonogramas como quieras, por tamaño y dificultad.
line: Escribe una pista y mira qué casillas de la línea son seguras.
make: "El editor: dibuja tu propio nonograma, compruébalo y compártelo."
practice: Ejercicios de cada técnica, línea a línea.
puzzles: Los nonogramas propios de este sitio.

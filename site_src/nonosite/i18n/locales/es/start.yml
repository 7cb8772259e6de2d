offer:
  text: ¿Primer nonograma?
  accept: Aprende en 3 minutos
  decline: No, gracias
step:
  full: Aquí se esconde un dibujo. El 5 significa cinco casillas pintadas seguidas. Tócalas o arrastra.
  gap: Eso es un grupo. Dos números son dos grupos, con un hueco vacío en medio. Pinta los dos.
  cross: El hueco debe quedar vacío, y una cruz te lo recordará. Elige «{tool}» y toca el hueco.
  again: "Muy bien. Volvemos a pintar: esta fila tiene la misma pista, así que ya sabes qué hacer."
  overlap: Este grupo de 3 puede ir a la izquierda, a la derecha o en medio. Pinta la única casilla que cubre siempre.
  column: "Ese truco se llama solapamiento. Las columnas también tienen pista: esta pide un grupo de 4, y lleva 3."
  finish: Dos casillas más y el dibujo estará listo. ¿Las encuentras?
  alone: Este es todo tuyo. Empieza por los números más grandes y marca solo lo que sea seguro.
fault:
  too_long: "{line}: la pista es {clue}, y eso haría un grupo de {length}."
  filled: "{line}: la pista es {clue}. Si pintas ahí, sus grupos ya no cuadran."
  crossed: "{line}: la pista es {clue}. Una cruz significa vacía, y ahí dejaría muy poco sitio."
  unsure: El grupo puede cubrir esa casilla, o no. Solo hay una que cubre esté donde esté.
  guess: "Ni su fila ni su columna lo demuestra aún. Nunca hace falta adivinar: hay otra casilla segura."
  elsewhere: "Una línea cada vez. Primero la iluminada: {line}."
  kept: Esa marca ya está bien. Empieza en una casilla en blanco.
won:
  guided: Lo has resuelto sin adivinar ni una vez.
  alone: Ya sabes resolver nonogramas. Los grandes funcionan igual.
picture:
  guided: ¡Una casa!
  alone: ¡Un corazón!
go_on: Ahora uno por tu cuenta
again: Empezar de nuevo
gentler: Un 10×10 suave
course: Aprende todas las técnicas
keys: "Con el teclado: las flechas mueven, Espacio marca, X cambia de herramienta y H da una ayuda."

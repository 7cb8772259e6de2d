colour: { key: "1–9, J, K, L", does: Elegir un color }
pencil: { key: D, does: Activar o desactivar el lápiz }
clue:
  key: R, C
  does: Ir a la pista de la fila o de la columna; Espacio tacha un número y Esc vuelve
measure: { key: M, does: Medir el bloque o el hueco }
zoom: { key: "+, −, Ctrl + rueda", does: Ampliar o reducir }
fit: { key: "0", does: Mostrar toda la cuadrícula }
measured: "{mark}: {across} en horizontal, {down} en vertical"
ruler: Medir sin marcar

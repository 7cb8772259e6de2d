empty: Cada dibujo que resuelvas se expone aquí, en color.
start: Resuelve el primero

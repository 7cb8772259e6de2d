empty: Jedes Bild, das du löst, hängt hier in Farbe.
start: Löse dein erstes

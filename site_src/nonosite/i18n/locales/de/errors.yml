id_long: Die ID ist länger als die jedes Rätsels.
id_seed: Diese ID ist ein Zufallsstartwert und enthält keine Vorgaben.
id_size: Eine ID beginnt mit der Größe und einem Doppelpunkt, etwa „10x10:“.
length: Jede Seite muss 1 bis {limit} Felder lang sein.
id_fixed: Die ID enthält ein Komma und legt damit Felder fest. Rätsel haben hier nur Vorgaben.
id_count: "Nötige Vorgaben für diese Größe: {expected}. Vorgaben in der ID: {found}. Vielleicht wurde der Link abgeschnitten."
id_clue: Vorgabe {number} der ID lautet „{text}“. Erwartet werden Zahlen ab 1, etwa 3.1.
contradiction: Diese Vorgaben widersprechen sich, das Rätsel hat also keine Lösung.
no_luck: Keines von {tries} Zufallsgittern war allein mit Logik lösbar.
id_palette: Eine Farb-ID endet mit 1 bis 12 Farben, jede wie ~ffd700. Vielleicht wurde der Link abgeschnitten.

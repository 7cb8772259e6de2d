day: "Rätsel für {date}"
puzzle: "Ein Nonogramm mit {size} Feldern, allein mit Logik lösbar. Schwierigkeit: {level}."
colour_puzzle: "Ein Farbnonogramm mit {size} Feldern, allein mit Logik lösbar. Schwierigkeit: {level}."
site: "Nonogramme: Bilderrätsel, die allein mit Logik lösbar sind."
empty_grid: Das leere Gitter des Rätsels mit seinen Zahlen
sample: Ein gelöstes Nonogramm mit einem Segelboot

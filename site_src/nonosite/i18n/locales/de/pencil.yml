keep: Bleistift übernehmen
drop: Ausradieren
kept: Bleistiftmarkierungen übernommen
dropped: Bleistiftmarkierungen ausradiert

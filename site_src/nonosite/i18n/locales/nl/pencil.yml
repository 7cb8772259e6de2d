keep: Potlood overnemen
drop: Uitgummen
kept: Potloodmarkeringen overgenomen
dropped: Potloodmarkeringen uitgegumd

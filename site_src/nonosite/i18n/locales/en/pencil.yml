# The buttons that share one row while there are pencil marks, and what a screen reader hears after.
keep: Keep pencil marks
drop: Rub them out
kept: Pencil marks kept
dropped: Pencil marks rubbed out

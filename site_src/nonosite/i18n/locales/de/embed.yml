title: Nonogramm
copy: Einbettungscode kopieren
copied: Code kopiert. Füge ihn in das HTML deiner Seite ein.
each_day: Er zeigt jedes neue Rätsel, sobald es erscheint.
by_hand: Dein Browser hat das Kopieren nicht erlaubt. Der Text ist ausgewählt, kopiere ihn aus dem Kasten.
not_started: Das Rätsel ist in diesem Frame nicht gestartet. Vielleicht werden seine Skripte blockiert.
no_puzzle: 'Diese Adresse nennt kein Rätsel. Hänge # und die ID eines Rätsels an.'

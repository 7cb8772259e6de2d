title: Nonogram
copy: Insluitcode kopiëren
copied: Code gekopieerd. Plak hem in de HTML van je pagina.
each_day: Hij toont elke nieuwe puzzel zodra die verschijnt.
by_hand: Je browser stond kopiëren niet toe. De tekst is geselecteerd, dus kopieer hem uit het veld.
not_started: De puzzel is in dit frame niet gestart. Misschien worden de scripts geblokkeerd.
no_puzzle: 'Dit adres noemt geen puzzel. Zet er # en de ID van een puzzel achter.'

title: Nonogramma
copy: Copia il codice da incorporare
copied: Codice copiato. Incollalo nell’HTML della tua pagina.
each_day: Mostra ogni nuovo schema appena esce.
by_hand: 'Il browser non ha permesso la copia. Il testo è selezionato: copialo dal riquadro.'
not_started: Lo schema non si è avviato in questo riquadro. Forse i suoi script sono bloccati.
no_puzzle: 'Questo indirizzo non indica nessuno schema. Aggiungi # e l’ID di uno schema.'

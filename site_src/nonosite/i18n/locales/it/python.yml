loading: Caricamento del risolutore…
unavailable: Impossibile caricare il risolutore. Controlla la connessione.
retry: Riprova
obstacle:
  old-browser: Questo browser è troppo vecchio per il risolutore. Aggiornalo; su iPhone o iPad serve almeno iOS 16.4.
  turned-off: Il risolutore ha bisogno di WebAssembly, che in questo browser è disattivato, come nella modalità di isolamento.
  policy: I criteri di sicurezza di questo sito (Content-Security-Policy) bloccano il risolutore. Può cambiarli solo chi gestisce il sito.

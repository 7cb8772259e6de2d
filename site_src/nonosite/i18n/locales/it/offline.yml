ready: ✓ Puoi giocare offline
updated: Il sito è stato aggiornato.
reload: Ricarica
not_stored:
  title: Sei offline
  text: Questa pagina non è salvata su questo dispositivo. Gli schemi e le pagine salvati funzionano ancora.

ready: ✓ Puoi giocare offline
updated: Il sito è stato aggiornato.
reload: Ricarica

ready: ✓ Auch offline spielbar
updated: Diese Website wurde aktualisiert.
reload: Neu laden
not_stored:
  title: Du bist offline
  text: Diese Seite ist auf diesem Gerät nicht gespeichert. Die gespeicherten Rätsel und Seiten funktionieren weiter.

ready: ✓ Auch offline spielbar
updated: Diese Website wurde aktualisiert.
reload: Neu laden

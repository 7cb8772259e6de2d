ready: ✓ Puedes jugar sin conexión
updated: El sitio se ha actualizado.
reload: Recargar

ready: ✓ Puedes jugar sin conexión
updated: El sitio se ha actualizado.
reload: Recargar
not_stored:
  title: No tienes conexión
  text: Esta página no está guardada en este dispositivo. Los nonogramas y las páginas guardados siguen funcionando.

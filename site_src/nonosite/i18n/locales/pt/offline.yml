ready: ✓ Podes jogar offline
updated: O site foi atualizado.
reload: Recarregar
not_stored:
  title: Estás offline
  text: Esta página não está guardada neste dispositivo. Os puzzles e as páginas guardados continuam a funcionar.

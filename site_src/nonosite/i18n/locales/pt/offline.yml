ready: ✓ Podes jogar offline
updated: O site foi atualizado.
reload: Recarregar

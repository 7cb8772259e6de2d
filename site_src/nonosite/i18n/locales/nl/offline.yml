ready: ✓ Ook offline te spelen
updated: Deze site is bijgewerkt.
reload: Opnieuw laden
not_stored:
  title: Je bent offline
  text: Deze pagina is niet op dit apparaat opgeslagen. De opgeslagen puzzels en pagina’s werken nog wel.

ready: ✓ Ook offline te spelen
updated: Deze site is bijgewerkt.
reload: Opnieuw laden

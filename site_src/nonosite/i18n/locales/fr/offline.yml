ready: ✓ Jouable hors ligne
updated: Ce site a été mis à jour.
reload: Recharger

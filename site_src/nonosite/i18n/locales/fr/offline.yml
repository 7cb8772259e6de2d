ready: ✓ Jouable hors ligne
updated: Ce site a été mis à jour.
reload: Recharger
not_stored:
  title: Vous êtes hors ligne
  text: Cette page n’est pas enregistrée sur cet appareil. Les grilles et les pages enregistrées fonctionnent toujours.

loading: Chargement du solveur…
unavailable: Le solveur n’a pas pu être chargé. Vérifiez votre connexion.
retry: Réessayer
obstacle:
  old-browser: Ce navigateur est trop ancien pour le solveur. Mettez-le à jour ; sur iPhone ou iPad, il faut au moins iOS 16.4.
  turned-off: Le solveur a besoin de WebAssembly, qui est désactivé dans ce navigateur, comme en mode Isolement.
  policy: La politique de sécurité de ce site (Content-Security-Policy) empêche le solveur de fonctionner. Seul son responsable peut la modifier.

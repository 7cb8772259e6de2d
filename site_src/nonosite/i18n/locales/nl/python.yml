loading: De oplosser wordt geladen…
unavailable: De oplosser kon niet worden geladen. Controleer je verbinding.
retry: Opnieuw proberen
obstacle:
  old-browser: Deze browser is te oud voor de oplosser. Werk hem bij; een iPhone of iPad heeft iOS 16.4 of nieuwer nodig.
  turned-off: De oplosser heeft WebAssembly nodig. Dat staat in deze browser uit, zoals in de isolatiemodus.
  policy: Het beveiligingsbeleid van deze site (Content-Security-Policy) houdt de oplosser tegen. Alleen de beheerder van de site kan dat veranderen.

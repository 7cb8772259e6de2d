loading: Der Löser wird geladen …
unavailable: Der Löser konnte nicht geladen werden. Prüfe deine Verbindung.
retry: Erneut versuchen
obstacle:
  old-browser: Dieser Browser ist zu alt für den Löser. Aktualisiere ihn; ein iPhone oder iPad braucht mindestens iOS 16.4.
  turned-off: Der Löser braucht WebAssembly. Es ist in diesem Browser ausgeschaltet, etwa durch den Blockierungsmodus.
  policy: Die Sicherheitsrichtlinie dieser Website (Content-Security-Policy) lässt den Löser nicht laufen. Das kann nur ändern, wer die Website betreibt.

loading: Cargando el solucionador…
unavailable: No se ha podido cargar el solucionador. Comprueba tu conexión.
retry: Reintentar
obstacle:
  old-browser: Este navegador es demasiado antiguo para el solucionador. Actualízalo; un iPhone o iPad necesita iOS 16.4 o posterior.
  turned-off: El solucionador necesita WebAssembly, que está desactivado en este navegador, como ocurre en el modo de aislamiento.
  policy: La política de seguridad de este sitio (Content-Security-Policy) no deja funcionar al solucionador. Solo puede cambiarla quien administra el sitio.

loading: A carregar o solucionador…
unavailable: Não foi possível carregar o solucionador. Verifica a tua ligação.
retry: Tentar de novo
obstacle:
  old-browser: Este navegador é demasiado antigo para o solucionador. Atualiza-o; um iPhone ou iPad precisa do iOS 16.4 ou posterior.
  turned-off: O solucionador precisa de WebAssembly, que está desativado neste navegador, como acontece no modo de bloqueio.
  policy: A política de segurança deste site (Content-Security-Policy) não deixa o solucionador funcionar. Só quem gere o site a pode alterar.

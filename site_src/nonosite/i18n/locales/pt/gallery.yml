empty: Cada desenho que resolveres fica exposto aqui, a cores.
start: Resolve o primeiro

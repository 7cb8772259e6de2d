colour: { key: "1–9, J, K, L", does: Escolher uma cor }
pencil: { key: D, does: Ligar ou desligar o lápis }
clue:
  key: R, C
  does: Ir para a pista da linha ou da coluna; o Espaço risca um número e Esc volta
measure: { key: M, does: Medir o bloco ou o intervalo }
zoom: { key: "+, −, Ctrl + roda", does: Ampliar ou reduzir }
fit: { key: "0", does: Mostrar a grelha toda }
measured: "{mark}: {across} na horizontal, {down} na vertical"
ruler: Medir sem marcar

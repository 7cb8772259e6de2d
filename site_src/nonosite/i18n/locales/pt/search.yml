daily: "O nonograma diário: um novo para jogar."
archive: Todos os nonogramas de dias anteriores num calendário, com a tua sequência e os teus tempos.
library: Nonogramas grandes e a cores, por tamanho e dificuldade.
gallery: Os desenhos que descobriste e os nonogramas começados.
play: Joga quantos nonogramas quiseres, por tamanho e dificuldade.
line: Escreve uma pista e vê que casas da fila são certas.
make: "O editor: desenha o teu nonograma, verifica-o e partilha-o."
practice: Exercícios de cada técnica, uma fila de cada vez.
puzzles: Os nonogramas deste site.

id_long: O ID é mais comprido do que o de qualquer nonograma.
id_seed: Este ID é uma semente aleatória e não contém pistas.
id_size: Um ID começa pelo tamanho e dois pontos, como «10x10:».
length: Cada lado tem de ter de 1 a {limit} casas.
id_fixed: O ID tem uma vírgula, que indica casas predefinidas. Aqui os nonogramas só têm pistas.
id_count: "Pistas necessárias para este tamanho: {expected}. Pistas no ID: {found}. O link pode ter ficado cortado."
id_clue: A pista {number} do ID é «{text}». Deviam ser números a partir de 1, como 3.1.
contradiction: Estas pistas contradizem-se, por isso o nonograma não tem solução.
no_luck: De {tries} grelhas aleatórias, nenhuma se resolvia só com lógica.
id_palette: Um ID a cores termina com 1 a 12 cores, cada uma como ~ffd700. O link pode ter sido cortado.

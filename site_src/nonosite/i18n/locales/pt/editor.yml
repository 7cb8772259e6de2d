intro: Faz um desenho. As pistas acompanham-te enquanto desenhas, e um solucionador diz-te se dá para resolver sem adivinhar.
grid: O teu desenho, com {width} de largura e {height} de altura
keys: Clica ou arrasta para pintar e apagar. As setas movem e o Espaço desenha; mantém-no premido para arrastar.
touch: Toca ou arrasta para pintar e apagar. Com dois dedos amplias e moves a grelha.
stuck_square: A lógica fila a fila não chega a esta casa.
undo: Anular
redo: Refazer
zoom: Casas maiores
fit: Mostrar a grelha toda
new: Limpar e começar outro desenho
width: Largura
height: Altura

tools:
  draw: Desenhar
  pen: Lápis
  flood: Preencher uma área
  mirror: Espelho
  mirror_across: Espelhar esquerda e direita
  mirror_down: Espelhar em cima e em baixo
  move: Mover o desenho
  move_left: Mover uma casa para a esquerda
  move_up: Mover uma casa para cima
  move_down: Mover uma casa para baixo
  move_right: Mover uma casa para a direita

earlier:
  heading: Desenhos anteriores
  delete: Eliminar este desenho
  restore: Eliminado. Recuperá-lo
title: Título
author: Autor
more: Direitos, licença e descrição
copyright: Direitos de autor
licence: Licença
description: Descrição
colour:
  choice: Tipo de desenho
  stop: Preto e branco
  start: A cores
  add: Adicionar uma cor
  change: Alterar esta cor
  remove: Remover esta cor e as suas casas
  close: "Há duas cores difíceis de distinguir: {one} e {other}."
  pale: "Uma cor é difícil de distinguir de uma casa vazia: {one}."

print:
  button: Imprimir
  answer: Solução

verdict:
  label: Veredicto
  blank: Ainda não há desenho
  blank_text: Toca ou arrasta na grelha para pintar casas, ou parte de uma imagem.
  checking: A verificar…
  fair: Não é preciso adivinhar
  fair_text: "Tem uma só solução, e a lógica fila a fila encontra-a. Dificuldade: {level}."
  stalled: A lógica fila a fila não chega
  undecided_text: Não se sabe se tem uma só solução.
  unique: "Perito: uma só solução"
  expert_text: É preciso raciocinar com «e se».
  multiple_text: As pistas também servem para outro desenho.
  multiple: Mais de uma solução
  stuck_text:
    one: A lógica fila a fila não chega à casa tracejada.
    other: A lógica fila a fila não chega às {count} casas tracejadas.
  unavailable: Não foi possível verificar o desenho
  again: Verificar de novo
fix:
  looking: À procura de um pequeno retoque…
  cures: Qualquer uma destas alterações resolve o problema.
  eases: Com qualquer uma destas alterações, basta a lógica fila a fila.
  helps: Não foi encontrada uma correção rápida, mas cada uma destas alterações ajuda.
  none: Não foi encontrada uma correção rápida. Formas mais grossas e menos casas isoladas costumam ajudar.
  fill: Pintar linha {row}, coluna {col}
  colour: "Linha {row}, coluna {col}: {colour}"
  clear: Apagar linha {row}, coluna {col}
  left:
    one: Resta {count} casa tracejada
    other: Restam {count} casas tracejadas
share:
  heading: Partilhar
  play: Jogar
  copy: Copiar link
  copied: Link copiado. Contém as pistas, mas não o título nem o teu nome.
  by_hand: Copia o link desta caixa.
  link: Link para o nonograma
files:
  heading: Ficheiros
  open: Abrir ficheiro
  image: Abrir imagem
  format: Formato
  save: Guardar
  formats:
    non: .non
    xml: XML do webpbn
    tatham: ID de Tatham
    nin: .nin
    puzzlink: Link puzz.link
    text: Desenho em texto
  opening: A abrir {name}…
  opened: Abriste {name}. Com Anular recuperas o desenho anterior.
  first_of: O ficheiro contém {count} nonogramas, e este é o primeiro.
  ambiguous: As pistas admitem mais de um desenho, e este é um deles.
  saved: Guardado como {name}.
  saved_bare: Guardado como {name}. Este formato não tem lugar para título nem autor.
  picture_lost: "Este formato só guarda as pistas, que podem servir a outros desenhos: o teu vai perder-se. Para o manteres, guarda em .non ou XML."
  no_colour: "Não foi guardado: o formato «{format}» não tem cores. Escolhe .non ou XML."
  not_opened: O ficheiro {name} não foi aberto.
  noted: Também podia ser lido de outra forma, por isso confere o desenho.
  unavailable: Os ficheiros precisam do solucionador, que não arrancou. Verifica a tua ligação e tenta de novo.
image:
  plain: Preto e branco
  crop: Arrasta os cantos para recortar.
  corner:
    top_left: "Recorte: canto superior esquerdo. As setas movem-no."
    top_right: "Recorte: canto superior direito"
    bottom_left: "Recorte: canto inferior esquerdo"
    bottom_right: "Recorte: canto inferior direito"
  heading: Partir de uma imagem
  private: A imagem não sai do teu navegador.
  original: A tua imagem
  preview: O desenho que resulta
  size: "Tamanho: {width}×{height}"
  colours: "Cores: {number}"
  how_many: Número de cores
  threshold: Limiar
  invert: Trocar pintadas e vazias
  trim: Cortar a margem
  blank: O desenho está quase vazio
  solid: O desenho está quase todo preenchido
  use: Usar este desenho
  cancel: Cancelar
  unreadable: Não é possível lê-lo como imagem. Experimenta um ficheiro PNG, JPEG ou SVG.
draft:
  not_saved: Este navegador não está a guardar o teu rascunho. Guarda um ficheiro antes de saíres.
  newer: Uma versão mais recente deste site guardou o teu rascunho. Recarrega a página para continuares; o que desenhares aqui não é guardado.
  set_aside: Não foi possível ler o teu rascunho anterior. Ficou guardado, intacto, neste navegador.
  download: Transferi-lo

errors:
  file_broken: Há um erro na linha {line}.
  file_layout: O seu conteúdo não forma um nonograma.
  file_empty: Está vazio.
  file_large: Tem mais de {limit} MB.
  file_binary: Não é um nonograma nem uma imagem.
  file_garbled: Os sinais estão corrompidos, como quando um ficheiro mistura codificações. Guarda tudo como UTF-8.
  file_image: É uma imagem no formato {kind}. Guarda-a como PNG ou JPEG.
  file_sheet: É um livro de folhas de cálculo. Põe um x em cada célula preenchida e guarda a folha como CSV. O comando «nono convert» lê .xlsx e .ods com as cores de preenchimento.
  file_packed: É um arquivo {kind}. Descomprime-o primeiro.
  file_document: É um documento {kind}. Guarda o nonograma como texto simples ou PNG.
  file_unknown: Não é um formato de nonograma que se possa ler aqui.
  file_colour: Tem mais de {limit} cores.
  file_shape: A grelha é triangular, e só são aceites as retangulares.
  file_side: A linha {line} indica um lado que não está entre 1 e {limit} casas.
  file_sides: Cada lado tem de ter de 1 a {limit} casas.
  file_editor_side: Mede {width}×{height}, e o editor aceita até {limit}×{limit}.
  file_no_solution: Nenhum desenho cumpre as suas pistas.
  file_undecided: Só contém pistas, e são demasiado difíceis para resolver aqui.
  file_lines: Tem mais de {limit} linhas.
  file_fills: "Todas as células estão vazias: o CSV não guarda as cores de preenchimento. Põe um x em cada célula preenchida, ou passa o livro ao comando «nono convert»."
  file_yaml: Aqui só se lê YAML simples. Guarda-o como JSON ou converte-o com o comando «nono convert».
  file_syntax: O {kind} não é válido.
  file_doctype: O DOCTYPE não pode ser usado. Remove-o e substitui as entidades pelo seu texto.
  file_incomplete: É preciso um desenho, ou pistas para as linhas e para as colunas.
  file_address: O ID, o endereço ou o ficheiro está danificado ou cortado.
  file_word: «{word}» não é reconhecido aqui.
  file_twice: «{word}» aparece duas vezes.
  file_seed: Este ID é uma semente aleatória e não contém pistas.
  file_size: O tamanho indicado não corresponde às pistas ou às casas.
  file_run: «{word}» não é um número. Escreve uma pista como 3 1.
  file_clue: Não é possível ler uma pista. Deve ter números a partir de 1 que caibam na linha, ou um 0 sozinho.
  file_count: "Pistas esperadas: {expected}. Encontradas: {found}. Escreve 0 para uma vazia."
  file_blank: Não é claro que linhas em branco são pistas vazias. Escreve 0 para uma vazia.
  file_ambiguous: As pistas podem ler-se de várias maneiras. Põe uma por linha, sob os títulos «linhas» e «colunas».
  file_totals: As linhas somam {across} e as colunas {down}. Verifica os números.
  file_disagree: As pistas não formam uma grelha. Verifica os números e põe-nos sob os títulos «linhas» e «colunas».
  file_square: "«{word}» não é uma casa. Escreve # para preenchida e . para vazia."
  file_signs: Tanto «{one}» como «{other}» podem indicar uma casa preenchida. Usa só um.
  file_ragged: Uma linha tem comprimento {found} em vez de {expected}.
  file_colour_name: "A cor «{word}» é desconhecida. Escreve-a como #ff0000."
  file_colour_lone: Uma cor só aparece nas pistas das linhas, ou só nas das colunas.
  file_triangles: Tem casas divididas em triângulos, que não são aceites.
  file_mega: Tem pistas que abrangem duas linhas, que não são aceites.

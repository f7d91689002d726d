# The labels of labels.yaml in Portuguese. They are model-translated, and no native speaker has checked them.
by: de {authors}
players: "{n} jogadores"
players-one: 1 jogador
no-gm: Sem mestre
with-gm: Um é {gm}
icon-credit: "Ícones: game-icons.net, CC BY 3.0"
ruler: 50 mm
notes: Notas
ruling: Decisão
start: Início
pick: escolha {n}
pick-one: escolha uma
points: "{n} pontos"
points-one: 1 ponto
percent: "{n}%"
roll: role {dice}
roll-highest: o maior de {dice}
roll-lowest: o menor de {dice}
roll-highest-some: os {n} maiores de {dice}
roll-lowest-some: os {n} menores de {dice}
roll-digits: role {dice} como algarismos
roll-apart: "{roll} para cada coluna"
roll-assigned: atribua um {dice}
roll-d66: "role 2d6: dezenas e unidades"
roll-d66-sorted: role 2d6; o menor dá as dezenas
roll-suit: "tire uma carta: o naipe"
roll-rank: "tire uma carta: o valor"
roll-tarot: tire um arcano maior
roll-total: pelo total
quick-start: Início rápido, sorteado com a semente {seed}. Mude o que quiser.
seed: Semente
seeded: Semente {seed}
tile: "{title}: linha {row} de {rows}, coluna {column} de {columns}"

rules: Como jogar
read-aloud: Leia em voz alta
who-plays: Quem joga
on-the-sheet: Na ficha **{title}**
on-the-board: No tabuleiro **{title}**
in-large-print: "{title}, em letra grande"

pack-for: O material de hoje, para {n} jogadores
pack-for-one: O material de hoje, para um jogador
in-this-pack: Neste pacote
piece: Material
copies: Cópias
pages: Páginas
before-play: Antes de jogar
printing: Impressão
bring: Traga também
long-edge: borda longa
short-edge: borda curta
print-one-side: Imprima em tamanho real (100%), de um só lado do papel.
print-two-sides: Imprima em tamanho real (100%) frente e verso, virando pela {edge}.
feed-twice: "{title}: imprima a p. {fronts}, vire o papel pela {edge} e imprima a p. {backs} no verso."
feed-first: Empilhe as folhas de modo que a da p. {page} entre primeiro.
optional: "**Opcional:** dispense a p. {pages} se tiver as cartas ou os dados que ela substitui."
stands-in: Sem dados nem cartas para o que este pacote já rolou ou distribuiu
prepare-rules: Comece aqui e leia a abertura em voz alta.
prepare-large-print: Deixe ao lado do original, para ler.
prepare-cards: Recorte as {n} cartas pelas marcas de corte.
prepare-cards-one: Recorte a carta pelas marcas de corte.
prepare-folded-cards: Recorte as {n} cartas, dobre cada uma ao meio e cole.
prepare-folded-cards-one: Recorte a carta, dobre ao meio e cole.
cost: Custo
cards: "{n} cartas"
cards-one: 1 carta
box-how: Corte nas linhas contínuas; vinque e dobre as tracejadas. Cole a aba longa por dentro do lado oposto, e depois o fundo.
prepare-tokens: Recorte os marcadores.
prepare-token-backs: Recorte cada fileira com linha tracejada, dobre nessa linha e cole. Depois recorte os marcadores.
prepare-handout: Recorte pelas marcas de corte.
prepare-tent: Recorte cada placa pelas marcas de corte e dobre na linha tracejada.
prepare-tiles: Apare o topo e a esquerda de cada folha pelas marcas, ponha-a sobre as marcas das vizinhas e prenda com fita.
prepare-saddle: Empilhe as folhas em ordem, dobre-as juntas ao meio e grampeie a lombada.
prepare-mini: Dobre a folha em oito painéis, corte a dobra central entre os quatro do meio e junte as pontas para formar um livreto.
prepare-covered-slips: Olhe só a página dos nomes e deixe a seguinte por baixo, virada para cima. Una as duas com fita pelas bordas longas e corte ambas pelas linhas, até as bordas. Cada tira se abre como um cartão.
prepare-window: Recorte a abertura pela linha tracejada.

player: Jogador {n}
run: Partida {n}
slip: Tira {n}
entries: "{n} entradas"
entries-one: 1 entrada
entries-each: "{n} entradas cada"
entries-each-one: 1 entrada cada
address: pág. {page} · {place}
next: Segue
how-to-use: Como usar
booklet-start: A última página diz onde começar. Só abra o livreto quando for rolar ou tirar uma carta.
booklet-read: Ponha a janela de leitura sobre a página e leia só essa entrada. Marque a caixa, anote o **Segue** na janela e feche o livreto.
booklet-padding: As fileiras de traços só servem para deixar todas as entradas parecidas.
booklet-empty: Quando acabar, faça outro com outra semente. Nunca use uma entrada duas vezes.
make-again: Para fazer este de novo
where-to-start: Onde começar
go-back: Depois continue da entrada que mandou você para cá.
end-of-run: Uma entrada com cruzes encerra a partida. Comece a próxima por esta página.
end-of-sequence: Uma entrada com cruzes indica que você usou todas. Faça outro livreto com outra semente.
no-more: Acabou.
back-page: última página
window: Janela de leitura
window-use: Ponha esta folha sobre o livreto aberto e deslize até aparecer a entrada que você procura. O pequeno mapa mostra onde fica cada letra na página.
window-cut: Recorte aqui.
window-next: Onde olhar depois
window-note: Após cada entrada, anote a página e a letra de Segue na primeira caixa vazia.
slips-do-not-read: Não leia esta página
slips-under: Ela guarda os segredos dos jogadores. Deixe-a sob a página anterior, que traz os nomes.
fold-here: Dobre aqui
glue-here: Cola
keep-secret: Abra a sós.

contents: Sumário
index: Índice remissivo
see-page: p. {n}
note: Nota
tip: Dica
important: Importante
warning: Aviso
caution: Cuidado
example: Exemplo
edited-by: Organização de {editor}
credits: Créditos
colophon: Feito com Deckle e composto com Typst.
screen-colophon: Feito com Deckle.
fonts-credit: "Fontes: {fonts}."
icons-credit: Ícones de Lorc, Delapouite e demais colaboradores de game-icons.net, sob CC BY 3.0.
you-need: Você precisa de
the-kit: O material em tamanho real
kit-at: "Baixe o material deste jogo em tamanho real, pronto para imprimir, neste endereço:"
game-by: "Um jogo de {authors}"
games-by: "Jogos de {authors}"
cards-how: "Para comprar ou distribuir estas cartas, escreva os números delas em papeizinhos."
card-back: "Verso"
tokens-how: "Moedas, botões ou pedaços de papel servem."
per-player: "{n} por pessoa"
per-further-player: "{n} com {players} pessoas, e mais {more} para cada pessoa adicional"
some-games: "{n} jogos narrativos"

look-up: Quem decide esta tabela é o jogo, não os dados. Procure a linha.
calibrate: Folha de teste da impressora
calibrate-print: "**Imprima** os dois lados de uma folha em tamanho real (100%), como fará com as cartas. A régua no pé deve medir 100 mm; se não, desligue o ajuste de escala e imprima de novo."
calibrate-flip: "**Virada.** Vire a folha como a página de um livro. As palavras que ficam de pé no alto dizem qual é a sua virada."
calibrate-read: "**Desvio.** Segure a folha contra a luz, com este lado para você. Em cada uma das quatro escalas, ache a linha que continua reta numa linha do verso e leia o número. As linhas curtas são quartos. Se escalas opostas diferirem, o papel entrou torto: use a média."
calibrate-coarse: "**Confira** onde a cruz do verso corta as duas réguas pequenas abaixo, em milímetros inteiros. Se passar de 3, use esse valor."
calibrate-save: "**Salve** as leituras, com os sinais. O Deckle então desloca cada verso para coincidir."
calibrate-verify: "**Teste.** Execute *deckle calibrate --verify* (US Letter: *--verify --paper letter*) e imprima essa folha. As escalas devem marcar 0."
calibrate-corrected: Esta folha já aplica back-right {right} mm e back-down {down} mm, então as escalas devem marcar 0. Se não, some o que marcarem a esses números e salve as somas.
calibrate-answer: Se isto estiver de pé, a sua impressora precisa de

prepare-slips: Sem ler, dobre a borda da folha na linha tracejada. Depois separe as tiras.
kit-how: "Não está nestas páginas, mas este comando o imprime em tamanho real:"

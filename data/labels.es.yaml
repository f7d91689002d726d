# The labels of labels.yaml in Spanish. They are model-translated, and no native speaker has checked them.
by: de {authors}
players: "{n} jugadores"
players-one: 1 jugador
no-gm: Sin DJ
with-gm: Uno es {gm}
icon-credit: "Iconos: game-icons.net, CC BY 3.0"
ruler: 50 mm
notes: Notas
ruling: Criterio
start: Inicio
pick: elige {n}
pick-one: elige una
points: "{n} puntos"
points-one: 1 punto
percent: "{n} %"
roll: tira {dice}
roll-highest: el mayor de {dice}
roll-lowest: el menor de {dice}
roll-highest-some: los {n} mayores de {dice}
roll-lowest-some: los {n} menores de {dice}
roll-digits: tira {dice} como cifras
roll-apart: "{roll} para cada columna"
roll-assigned: asigna un {dice}
roll-d66: "tira 2d6: decenas y unidades"
roll-d66-sorted: tira 2d6; el menor da las decenas
roll-suit: "roba una carta: su palo"
roll-rank: "roba una carta: su valor"
roll-tarot: roba un arcano mayor
roll-total: según el total
quick-start: Inicio rápido, elegido con la semilla {seed}. Cambia lo que quieras.
seed: Semilla
seeded: Semilla {seed}
tile: "{title}: fila {row} de {rows}, columna {column} de {columns}"

rules: Cómo se juega
read-aloud: Leer en voz alta
who-plays: Quién juega
on-the-sheet: En la hoja **{title}**
on-the-board: En el tablero **{title}**
in-large-print: "{title}, en letra grande"

pack-for: El material de hoy, para {n} jugadores
pack-for-one: El material de hoy, para un jugador
in-this-pack: En este paquete
piece: Material
copies: Copias
pages: Páginas
before-play: Antes de jugar
printing: Impresión
bring: Trae también
long-edge: borde largo
short-edge: borde corto
print-one-side: Imprime a tamaño real (100 %), por una sola cara.
print-two-sides: Imprime a tamaño real (100 %) a doble cara, girando por el {edge}.
feed-twice: "{title}: imprime la p. {fronts}, da la vuelta al papel por el {edge} e imprime la p. {backs} al dorso."
feed-first: Apila las hojas de modo que entre primero la de la p. {page}.
optional: "**Opcional:** omite la p. {pages} si tienes las cartas o los dados a los que sustituye."
stands-in: No hacen falta dados ni cartas para lo que este paquete ya ha tirado o repartido
prepare-rules: Empieza aquí y lee la introducción en voz alta.
prepare-large-print: Ponlo junto al original, para leer de él.
prepare-cards: Recorta las {n} cartas por las marcas de corte.
prepare-cards-one: Recorta la carta por las marcas de corte.
prepare-folded-cards: Recorta las {n} cartas, dobla cada una por la mitad y pégala.
prepare-folded-cards-one: Recorta la carta, dóblala por la mitad y pégala.
cost: Coste
cards: "{n} cartas"
cards-one: 1 carta
box-how: Corta por las líneas continuas; marca y dobla las discontinuas. Pega la pestaña larga por dentro del lado opuesto, y después el fondo.
prepare-tokens: Recorta las fichas.
prepare-token-backs: Recorta cada fila que tenga una línea discontinua, dóblala por ahí y pégala. Después recorta las fichas.
prepare-handout: Recórtalo por las marcas de corte.
prepare-tent: Recorta cada cartel por las marcas de corte y dóblalo por la línea discontinua.
prepare-tiles: Recorta el borde superior y el izquierdo de cada hoja por sus marcas, ponla sobre las marcas de sus vecinas y únelas con cinta.
prepare-saddle: Apila las hojas en orden, dóblalas juntas por la mitad y grapa el lomo.
prepare-mini: Dobla la hoja en ocho paneles, corta el pliegue central entre los cuatro interiores y junta los extremos para formar un cuadernillo.
prepare-covered-slips: Mira solo la página de los nombres y deja la siguiente debajo, boca arriba. Une las dos con cinta por ambos bordes largos y córtalas juntas por las líneas, hasta los bordes. Cada tira se abre como una tarjeta.
prepare-window: Recorta el hueco por su línea discontinua.

player: Jugador {n}
run: Partida {n}
slip: Tira {n}
entries: "{n} entradas"
entries-one: 1 entrada
entries-each: "{n} entradas cada una"
entries-each-one: 1 entrada cada una
address: pág. {page} · {place}
next: Sigue
how-to-use: Cómo se usa
booklet-start: La última página dice dónde empezar. Abre el cuadernillo solo cuando fueras a tirar o robar.
booklet-read: Pon la ventana de lectura sobre la página y lee solo esa entrada. Marca su casilla, anota su **Sigue** en la ventana y cierra el cuadernillo.
booklet-padding: Las filas de trazos solo sirven para que todas las entradas se parezcan.
booklet-empty: Cuando se acabe, haz otro con otra semilla. Nunca uses una entrada dos veces.
make-again: Para volver a hacer este
where-to-start: Dónde empezar
go-back: Después continúa desde la entrada que te trajo aquí.
end-of-run: Una entrada con cruces termina su partida. Empieza la siguiente desde esta página.
end-of-sequence: Una entrada con cruces indica que las has usado todas. Haz otro cuadernillo con otra semilla.
no-more: No hay más.
back-page: última página
window: Ventana de lectura
window-use: Pon esta hoja sobre el cuadernillo abierto y deslízala hasta que asome la entrada que buscas. El pequeño plano muestra dónde cae cada letra en la página.
window-cut: Recorta esto.
window-next: Dónde mirar después
window-note: Tras cada entrada, anota la página y la letra de Sigue en la primera casilla vacía.
slips-do-not-read: No leas esta página
slips-under: Guarda los secretos de los jugadores. Déjala bajo la página anterior, que lleva sus nombres.
fold-here: Dobla aquí
glue-here: Pegar
keep-secret: Ábrelo a solas.

contents: Índice
index: Índice alfabético
see-page: p. {n}
note: Nota
tip: Consejo
important: Importante
warning: Aviso
caution: Cuidado
example: Ejemplo
edited-by: Edición de {editor}
credits: Créditos
colophon: Hecho con Deckle y compuesto con Typst.
screen-colophon: Hecho con Deckle.
fonts-credit: "Tipografías: {fonts}."
icons-credit: Iconos de Lorc, Delapouite y los demás colaboradores de game-icons.net, bajo CC BY 3.0.
you-need: Necesitas
the-kit: El material a tamaño real
kit-at: "Consigue el material de este juego a tamaño real, listo para imprimir, en esta dirección:"
game-by: "Un juego de {authors}"
games-by: "Juegos de {authors}"
cards-how: "Para robar o repartir estas cartas, escribe sus números en papelitos."
card-back: "Dorso"
tokens-how: "Sirven monedas, botones o trozos de papel."
per-player: "{n} por persona"
per-further-player: "{n} con {players} personas, y {more} más por cada persona adicional"
some-games: "{n} juegos narrativos"

look-up: Esta tabla la decide el juego, no una tirada. Busca la fila.
calibrate: Hoja de prueba de la impresora
calibrate-print: "**Imprime** las dos caras de una hoja a tamaño real (100 %), como imprimirás las cartas. La regla del pie debe medir 100 mm; si no, desactiva el ajuste de escala y repite."
calibrate-flip: "**Giro.** Pasa la hoja como la página de un libro. Las palabras que quedan derechas arriba dicen cuál es tu giro."
calibrate-read: "**Desfase.** Pon la hoja al trasluz, con esta cara hacia ti. En cada una de las cuatro escalas, busca la línea que continúa recta en una del dorso y lee su número. Las líneas cortas son cuartos. Si las escalas opuestas difieren, el papel entró torcido: toma el valor medio."
calibrate-coarse: "**Comprueba** dónde corta la cruz del dorso las dos reglas pequeñas de abajo, en milímetros enteros. Si pasa de 3, usa ese valor."
calibrate-save: "**Guarda** tus lecturas, con su signo. Deckle moverá cada dorso para que coincida."
calibrate-verify: "**Pruébalo.** Ejecuta *deckle calibrate --verify* (US Letter: *--verify --paper letter*) e imprime esa hoja. Sus escalas deben marcar 0."
calibrate-corrected: Esta hoja ya aplica back-right {right} mm y back-down {down} mm, así que sus escalas deben marcar 0. Si no, suma lo que marquen a esos números y guarda los totales.
calibrate-answer: Si esto queda derecho, tu impresora necesita

prepare-slips: Sin leer, dobla el borde de la hoja por la línea discontinua. Después separa las tiras.
kit-how: "No está en estas páginas, pero esta orden lo imprime a tamaño real:"

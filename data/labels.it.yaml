# The labels of labels.yaml in Italian. They are model-translated, and no native speaker has checked them.
by: di {authors}
players: "{n} giocatori"
players-one: 1 giocatore
no-gm: Senza GM
with-gm: Uno è {gm}
icon-credit: "Icone: game-icons.net, CC BY 3.0"
ruler: 50 mm
notes: Note
ruling: Decisione
start: Inizio
pick: scegline {n}
pick-one: scegline una
points: "{n} punti"
points-one: 1 punto
percent: "{n}%"
roll: tira {dice}
roll-highest: il più alto di {dice}
roll-lowest: il più basso di {dice}
roll-highest-some: i {n} più alti di {dice}
roll-lowest-some: i {n} più bassi di {dice}
roll-digits: tira {dice} come cifre
roll-apart: "{roll} per ogni colonna"
roll-assigned: assegna un {dice}
roll-d66: "tira 2d6: decine e unità"
roll-d66-sorted: tira 2d6; il più basso dà le decine
roll-suit: "pesca una carta: il seme"
roll-rank: "pesca una carta: il valore"
roll-tarot: pesca un arcano maggiore
roll-total: in base al totale
quick-start: Avvio rapido, scelto con il seme {seed}. Cambia ciò che vuoi.
seed: Seme
seeded: Seme {seed}
tile: "{title}: riga {row} di {rows}, colonna {column} di {columns}"

rules: Come si gioca
read-aloud: Da leggere ad alta voce
who-plays: Chi gioca
on-the-sheet: Sulla scheda **{title}**
on-the-board: Sul tabellone **{title}**
in-large-print: "{title}, a grandi caratteri"

pack-for: Il materiale di stasera, per {n} giocatori
pack-for-one: Il materiale di stasera, per un giocatore
in-this-pack: In questo pacchetto
piece: Materiale
copies: Copie
pages: Pagine
before-play: Prima di giocare
printing: Stampa
bring: Porta anche
long-edge: lato lungo
short-edge: lato corto
print-one-side: Stampa a grandezza reale (100%), su un solo lato.
print-two-sides: Stampa a grandezza reale (100%) fronte e retro, girando sul {edge}.
feed-twice: "{title}: stampa p. {fronts}, gira la carta sul {edge} e stampa p. {backs} sul retro."
feed-first: Impila i fogli in modo che entri per primo quello con p. {page}.
optional: "**Facoltativo:** salta p. {pages} se hai le carte o i dadi che sostituisce."
stands-in: Niente dadi né carte per ciò che questo pacchetto ha già tirato o distribuito
prepare-rules: Comincia da qui e leggi l’introduzione ad alta voce.
prepare-large-print: Mettilo accanto all’originale, per leggerlo.
prepare-cards: Ritaglia le {n} carte lungo i segni di taglio.
prepare-cards-one: Ritaglia la carta lungo i segni di taglio.
prepare-folded-cards: Ritaglia le {n} carte, piega ciascuna a metà e incollala.
prepare-folded-cards-one: Ritaglia la carta, piegala a metà e incollala.
cost: Costo
cards: "{n} carte"
cards-one: 1 carta
box-how: Taglia lungo le linee continue; incidi e piega quelle tratteggiate. Incolla la linguetta lunga all’interno del lato opposto, poi il fondo.
prepare-tokens: Ritaglia i segnalini.
prepare-token-backs: Ritaglia ogni fila con una linea tratteggiata, piegala lì e incollala. Poi ritaglia i segnalini.
prepare-handout: Ritaglia lungo i segni di taglio.
prepare-tent: Ritaglia ogni segnaposto lungo i segni di taglio e piegalo sulla linea tratteggiata.
prepare-tiles: Rifila ogni foglio in alto e a sinistra lungo i segni, posalo sui segni dei fogli vicini e fissalo con il nastro.
prepare-saddle: Impila i fogli in ordine, piegali insieme a metà e spilla il dorso.
prepare-mini: Piega il foglio in otto riquadri, taglia la piega centrale tra i quattro interni e avvicina le estremità per formare un libretto.
prepare-covered-slips: Guarda solo la pagina con i nomi e tieni sotto la successiva, a faccia in su. Uniscile con il nastro sui due lati lunghi, poi tagliale insieme lungo le linee, fino ai bordi. Ogni foglietto si apre come un biglietto.
prepare-window: Ritaglia il foro lungo la linea tratteggiata.

player: Giocatore {n}
run: Partita {n}
slip: Foglietto {n}
entries: "{n} voci"
entries-one: 1 voce
entries-each: "{n} voci ciascuna"
entries-each-one: 1 voce ciascuna
address: pag. {page} · {place}
next: Poi
how-to-use: Come si usa
booklet-start: L’ultima pagina dice dove iniziare. Apri il libretto solo quando dovresti tirare o pescare.
booklet-read: Posa la finestra di lettura sulla pagina e leggi solo quella voce. Spunta la casella, annota il suo **Poi** sulla finestra e chiudi il libretto.
booklet-padding: Le righe di trattini servono solo a rendere simili tutte le voci.
booklet-empty: Quando finisce, fanne un altro con un seme diverso. Non usare mai una voce due volte.
make-again: Per rifare questo
where-to-start: Dove iniziare
go-back: Poi riprendi dalla voce che ti ha mandato qui.
end-of-run: Una voce con le croci chiude la sua partita. Inizia la prossima da questa pagina.
end-of-sequence: Una voce con le croci indica che le hai usate tutte. Fai un nuovo libretto con un altro seme.
no-more: Non ce ne sono altre.
back-page: ultima pagina
window: Finestra di lettura
window-use: Posa questo foglio sul libretto aperto e fallo scorrere finché appare la voce che cerchi. Il piccolo schema mostra dove sta ogni lettera sulla pagina.
window-cut: Da ritagliare.
window-next: Dove guardare poi
window-note: Dopo ogni voce, scrivi la pagina e la lettera di Poi nella prima casella vuota.
slips-do-not-read: Non leggere questa pagina
slips-under: Contiene i segreti dei giocatori. Tienila sotto la pagina precedente, che ha i loro nomi.
fold-here: Piega qui
glue-here: Colla
keep-secret: Aprilo da solo.

contents: Indice
index: Indice analitico
see-page: p. {n}
note: Nota
tip: Consiglio
important: Importante
warning: Avviso
caution: Attenzione
example: Esempio
edited-by: A cura di {editor}
credits: Crediti
colophon: Realizzato con Deckle e composto con Typst.
screen-colophon: Realizzato con Deckle.
fonts-credit: "Caratteri: {fonts}."
icons-credit: Icone di Lorc, Delapouite e degli altri autori di game-icons.net, con licenza CC BY 3.0.
you-need: Occorrente
the-kit: Il materiale a grandezza reale
kit-at: "Il materiale di questo gioco, a grandezza reale e pronto da stampare, è a questo indirizzo:"
game-by: "Un gioco di {authors}"
games-by: "Giochi di {authors}"
cards-how: "Per pescare o distribuire queste carte, scrivi i loro numeri su dei foglietti."
card-back: "Dorso"
tokens-how: "Bastano monete, bottoni o pezzetti di carta."
per-player: "{n} a persona"
per-further-player: "{n} con {players} persone, e {more} in più per ogni altra persona"
some-games: "{n} giochi di narrazione"

look-up: Qui decide il gioco, non un tiro. Cerca la riga.
calibrate: Foglio di prova della stampante
calibrate-print: "**Stampa** i due lati di un foglio a grandezza reale (100%), come farai con le carte. Il righello in basso deve misurare 100 mm; altrimenti disattiva il ridimensionamento e ristampa."
calibrate-flip: "**Verso.** Gira il foglio come la pagina di un libro. Le parole diritte in alto indicano il tuo verso di giro."
calibrate-read: "**Scarto.** Tieni il foglio in controluce, con questo lato verso di te. Su ognuna delle quattro scale, trova la linea che prosegue diritta in una del retro e leggine il numero. Le linee corte sono quarti. Se le scale opposte differiscono, la carta è entrata storta: prendi la media."
calibrate-coarse: "**Controlla** dove la croce sul retro taglia i due righelli piccoli qui sotto, in millimetri interi. Se supera 3, usa quel valore."
calibrate-save: "**Salva** le letture, con il loro segno. Deckle sposterà ogni retro di conseguenza."
calibrate-verify: "**Prova.** Esegui *deckle calibrate --verify* (US Letter: *--verify --paper letter*) e stampa quel foglio. Le scale devono segnare 0."
calibrate-corrected: Questo foglio applica già back-right {right} mm e back-down {down} mm, quindi le scale devono segnare 0. Altrimenti somma le letture a quei numeri e salva i totali.
calibrate-answer: Se questo è diritto, la tua stampante richiede

prepare-slips: Senza leggere, ripiega il bordo del foglio sulla linea tratteggiata. Poi separa i foglietti.
kit-how: "Non è in queste pagine, ma questo comando lo stampa a grandezza reale:"

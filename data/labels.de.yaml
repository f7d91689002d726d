# The labels of labels.yaml in German. They are model-translated, and no native speaker has checked them.
by: von {authors}
players: "{n} Personen"
players-one: 1 Person
no-gm: Ohne SL
with-gm: Eine ist {gm}
icon-credit: "Symbole: game-icons.net, CC BY 3.0"
ruler: 50 mm
notes: Notizen
ruling: Auslegung
start: Start
pick: wähle {n}
pick-one: wähle eins
points: "{n} Punkte"
points-one: 1 Punkt
percent: "{n} %"
roll: wirf {dice}
roll-highest: höchster aus {dice}
roll-lowest: niedrigster aus {dice}
roll-highest-some: höchste {n} aus {dice}
roll-lowest-some: niedrigste {n} aus {dice}
roll-digits: wirf {dice} als Ziffern
roll-apart: "{roll} für jede Spalte"
roll-assigned: weise einen {dice} zu
roll-d66: wirf 2d6 als Zehner und Einer
roll-d66-sorted: wirf 2d6; der kleinere ist der Zehner
roll-suit: "zieh eine Karte: ihre Farbe"
roll-rank: "zieh eine Karte: ihr Wert"
roll-tarot: zieh ein großes Arkanum
roll-total: nach Summe
quick-start: Schnellstart, gewählt mit dem Startwert {seed}. Ändere, was du magst.
seed: Startwert
seeded: Startwert {seed}
tile: "{title}: Reihe {row} von {rows}, Spalte {column} von {columns}"

rules: So wird gespielt
read-aloud: Zum Vorlesen
who-plays: Wer mitspielt
on-the-sheet: Auf dem Bogen **{title}**
on-the-board: Auf dem Spielplan **{title}**
in-large-print: "{title}, in Großdruck"

pack-for: Das Paket für heute, für {n} Personen
pack-for-one: Das Paket für heute, für eine Person
in-this-pack: In diesem Paket
piece: Material
copies: Anzahl
pages: Seiten
before-play: Vor dem Spiel
printing: Drucken
bring: Außerdem mitbringen
long-edge: lange Kante
short-edge: kurze Kante
print-one-side: Drucke in tatsächlicher Größe (100 %), einseitig.
print-two-sides: Drucke in tatsächlicher Größe (100 %) beidseitig, über die {edge} gewendet.
feed-twice: "{title}: Drucke S. {fronts}, wende das Papier über die {edge} und drucke S. {backs} auf die Rückseite."
feed-first: Staple die Blätter so, dass das mit S. {page} zuerst eingezogen wird.
optional: "**Optional:** Lass S. {pages} weg, wenn du die Karten oder Würfel hast, die dort ersetzt werden."
stands-in: Keine Würfel oder Karten für das, was dieses Paket schon gewürfelt oder ausgeteilt hat
prepare-rules: Fang hier an und lies den Einstieg vor.
prepare-large-print: Leg es zum Lesen neben das Original.
prepare-cards: Schneide die {n} Karten an den Schnittmarken aus.
prepare-cards-one: Schneide die Karte an den Schnittmarken aus.
prepare-folded-cards: Schneide die {n} Karten aus, falte jede in der Mitte und klebe sie zusammen.
prepare-folded-cards-one: Schneide die Karte aus, falte sie in der Mitte und klebe sie zusammen.
cost: Kosten
cards: "{n} Karten"
cards-one: 1 Karte
box-how: Schneide an den durchgezogenen Linien, rille und falte die gestrichelten. Klebe die lange Lasche innen an die Gegenseite, dann den Boden.
prepare-tokens: Schneide die Marker aus.
prepare-token-backs: Schneide jede Reihe mit gestrichelter Linie aus, falte sie dort und klebe sie zusammen. Schneide dann die Marker aus.
prepare-handout: Schneide es an den Schnittmarken aus.
prepare-tent: Schneide jeden Aufsteller an den Schnittmarken aus und falte ihn an der gestrichelten Linie.
prepare-tiles: Schneide jedes Blatt oben und links an den Marken ab, leg es an die Marken seiner Nachbarn und klebe es fest.
prepare-saddle: Staple die Blätter der Reihe nach, falte sie zusammen in der Mitte und hefte den Rücken.
prepare-mini: Falte das Blatt in acht Felder, schlitze den Mittelfalz zwischen den inneren vier auf und schiebe die Enden zu einem Heft zusammen.
prepare-covered-slips: Sieh nur die Seite mit den Namen an und lass die nächste darunter, bedruckte Seite nach oben. Klebe beide an den langen Kanten zusammen und schneide dann durch beide entlang der Linien bis zum Rand. Jeder Zettel öffnet sich wie eine Klappkarte.
prepare-window: Schneide das Loch an der gestrichelten Linie aus.

player: Person {n}
run: Durchgang {n}
slip: Zettel {n}
entries: "{n} Einträge"
entries-one: 1 Eintrag
entries-each: je {n} Einträge
entries-each-one: je 1 Eintrag
address: Seite {page} · {place}
next: Weiter
how-to-use: So geht es
booklet-start: Die Rückseite sagt, wo es losgeht. Öffne das Heft nur, wenn du würfeln oder ziehen würdest.
booklet-read: Leg das Lesefenster auf die Seite und lies nur diesen Eintrag. Hake ihn ab, notiere sein **Weiter** auf dem Fenster und schließe das Heft.
booklet-padding: Die Strichreihen lassen nur alle Einträge gleich aussehen.
booklet-empty: Ist es aufgebraucht, mach ein neues mit anderem Startwert. Benutze keinen Eintrag zweimal.
make-again: So entsteht dieses noch einmal
where-to-start: Wo es losgeht
go-back: Mach dann bei dem Eintrag weiter, der dich hierher geschickt hat.
end-of-run: Ein Eintrag mit Kreuzen beendet seinen Durchgang. Beginne den nächsten von dieser Seite aus.
end-of-sequence: Ein Eintrag mit Kreuzen heißt, dass alle aufgebraucht sind. Mach ein neues Heft mit anderem Startwert.
no-more: Das war alles.
back-page: Rückseite
window: Lesefenster
window-use: Leg dieses Blatt auf das offene Heft und verschiebe es, bis der gesuchte Eintrag erscheint. Der kleine Plan zeigt, wo jeder Buchstabe auf einer Seite liegt.
window-cut: Ausschneiden.
window-next: Wo es weitergeht
window-note: Schreib nach jedem Eintrag Seite und Buchstaben von Weiter in das erste leere Feld.
slips-do-not-read: Diese Seite nicht lesen
slips-under: Sie enthält die Geheimnisse der Mitspielenden. Lass sie unter der Seite davor, auf der ihre Namen stehen.
fold-here: Hier falten
glue-here: Kleben
keep-secret: Allein öffnen.

contents: Inhalt
index: Register
see-page: S. {n}
note: Hinweis
tip: Tipp
important: Wichtig
warning: Warnung
caution: Vorsicht
example: Beispiel
edited-by: Herausgegeben von {editor}
credits: Mitwirkende
colophon: Erstellt mit Deckle, gesetzt mit Typst.
screen-colophon: Erstellt mit Deckle.
fonts-credit: "Schriften: {fonts}."
icons-credit: Symbole von Lorc, Delapouite und den weiteren Mitwirkenden von game-icons.net, unter CC BY 3.0.
you-need: Ihr braucht
the-kit: Das Material in voller Größe
kit-at: "Das Material zu diesem Spiel gibt es in voller Größe zum Ausdrucken unter dieser Adresse:"
game-by: "Ein Spiel von {authors}"
games-by: "Spiele von {authors}"
cards-how: "Um diese Karten zu ziehen oder auszuteilen, schreibt ihre Nummern auf Zettel."
card-back: "Rückseite"
tokens-how: "Münzen, Knöpfe oder Papierschnipsel genügen."
per-player: "{n} pro Person"
per-further-player: "{n} bei {players} Personen, und {more} mehr für jede weitere"
some-games: "{n} Erzählspiele"

look-up: Hier entscheidet das Spiel, kein Wurf. Schlag die Zeile nach.
calibrate: Testblatt für den Drucker
calibrate-print: "**Drucke** beide Seiten eines Blatts in tatsächlicher Größe (100 %), so wie später die Karten. Das Lineal unten muss 100 mm messen; sonst schalte die Skalierung aus und drucke neu."
calibrate-flip: "**Wenden.** Blättere das Blatt um wie eine Buchseite. Die Wörter, die oben aufrecht stehen, nennen deine Wenderichtung."
calibrate-read: "**Versatz.** Halte das Blatt mit dieser Seite zu dir gegen das Licht. Suche auf jeder der vier Skalen den Strich, der gerade in einen der Rückseite übergeht, und lies seine Zahl ab. Kurze Striche sind Viertel. Weichen gegenüberliegende Skalen ab, lief das Papier schief: Nimm die Mitte."
calibrate-coarse: "**Prüfe**, wo das Kreuz der Rückseite die zwei kleinen Lineale unten schneidet; sie zeigen ganze Millimeter. Liegt das über 3, nimm diesen Wert."
calibrate-save: "**Speichere** die Werte mit ihren Vorzeichen. Deckle verschiebt dann jede Rückseite passend."
calibrate-verify: "**Probe.** Führe *deckle calibrate --verify* (US Letter: *--verify --paper letter*) aus und drucke das Blatt. Seine Skalen sollten 0 zeigen."
calibrate-corrected: Dieses Blatt berücksichtigt back-right {right} mm und back-down {down} mm, seine Skalen sollten also 0 zeigen. Sonst addiere die Werte zu diesen Zahlen und speichere die Summen.
calibrate-answer: Steht dies aufrecht, braucht dein Drucker

prepare-slips: Falte den Rand des Blatts, ohne zu lesen, an der gestrichelten Linie um. Schneide dann die Zettel auseinander.
kit-how: "Nicht auf diesen Seiten, aber dieser Befehl druckt es in voller Größe:"

# The labels of labels.yaml in French. They are model-translated, and no native speaker has checked them.
by: par {authors}
players: "{n} joueurs"
players-one: 1 joueur
no-gm: Sans MJ
with-gm: Dont {gm}
icon-credit: "Icônes : game-icons.net, CC BY 3.0"
ruler: 50 mm
notes: Notes
ruling: Arbitrage
start: Départ
pick: "{n} au choix"
pick-one: un seul choix
points: "{n} points"
points-one: 1 point
percent: "{n} %"
roll: lancez {dice}
roll-highest: le meilleur de {dice}
roll-lowest: le plus bas de {dice}
roll-highest-some: les {n} meilleurs de {dice}
roll-lowest-some: les {n} plus bas de {dice}
roll-digits: lancez {dice}, lus comme des chiffres
roll-apart: "{roll} pour chaque colonne"
roll-assigned: attribuez un {dice}
roll-d66: "lancez 2d6 : dizaines et unités"
roll-d66-sorted: lancez 2d6 ; le plus bas donne les dizaines
roll-suit: "tirez une carte : son enseigne"
roll-rank: "tirez une carte : sa valeur"
roll-tarot: tirez un arcane majeur
roll-total: selon le total
quick-start: Départ rapide, tiré avec la graine {seed}. Changez ce que vous voulez.
seed: Graine
seeded: Graine {seed}
tile: "{title} : ligne {row} sur {rows}, colonne {column} sur {columns}"

rules: Comment jouer
read-aloud: À lire à voix haute
who-plays: Qui joue
on-the-sheet: Sur la fiche **{title}**
on-the-board: Sur le plateau **{title}**
in-large-print: "{title}, en gros caractères"

pack-for: Le matériel du soir, pour {n} joueurs
pack-for-one: Le matériel du soir, pour un joueur
in-this-pack: Dans ce dossier
piece: Matériel
copies: Copies
pages: Pages
before-play: Avant de jouer
printing: Impression
bring: Prévoyez aussi
long-edge: bord long
short-edge: bord court
print-one-side: Imprimez en taille réelle (100 %), au recto seulement.
print-two-sides: Imprimez en taille réelle (100 %) recto verso, en retournant sur le {edge}.
feed-twice: "{title} : imprimez p. {fronts}, retournez le papier sur son {edge}, puis imprimez p. {backs} au verso."
feed-first: Empilez les feuilles pour que celle de la p. {page} passe en premier.
optional: "**Facultatif :** sautez p. {pages} si vous avez les cartes ou les dés ainsi remplacés."
stands-in: Ni dés ni cartes pour ce que ce dossier a déjà lancé ou distribué
prepare-rules: Commencez ici, et lisez l’introduction à voix haute.
prepare-large-print: À poser à côté de l’original, pour le lire.
prepare-cards: Découpez les {n} cartes en suivant les traits de coupe.
prepare-cards-one: Découpez la carte en suivant les traits de coupe.
prepare-folded-cards: Découpez les {n} cartes, pliez chacune en deux et collez-la.
prepare-folded-cards-one: Découpez la carte, pliez-la en deux et collez-la.
cost: Coût
cards: "{n} cartes"
cards-one: 1 carte
box-how: Coupez sur les traits pleins ; marquez et pliez les pointillés. Collez la longue languette à l’intérieur du côté opposé, puis le fond.
prepare-tokens: Découpez les jetons.
prepare-token-backs: Découpez chaque rangée qui a des pointillés, pliez-la dessus et collez-la. Découpez ensuite les jetons.
prepare-handout: Découpez en suivant les traits de coupe.
prepare-tent: Découpez chaque chevalet en suivant les traits de coupe, et pliez-le sur les pointillés.
prepare-tiles: Coupez le haut et la gauche de chaque feuille à ses repères, posez-la sur ceux de ses voisines et fixez-la avec de l’adhésif.
prepare-saddle: Empilez les feuilles dans l’ordre, pliez-les ensemble en deux et agrafez le dos.
prepare-mini: Pliez la feuille en huit volets, fendez le pli central entre les quatre du milieu, puis rapprochez les bouts pour former un livret.
prepare-covered-slips: Ne regardez que la page des noms, et gardez la suivante dessous, face visible. Fixez-les ensemble à l’adhésif sur les deux bords longs, puis coupez les deux le long des traits, jusqu’aux bords. Chaque billet s’ouvre comme une carte.
prepare-window: Découpez l’ouverture sur ses pointillés.

player: Joueur {n}
run: Partie {n}
slip: Billet {n}
entries: "{n} entrées"
entries-one: 1 entrée
entries-each: "{n} entrées chacune"
entries-each-one: 1 entrée chacune
address: page {page} · {place}
next: Suite
how-to-use: Mode d’emploi
booklet-start: La dernière page dit où commencer. N’ouvrez le livret qu’au moment de lancer ou de tirer.
booklet-read: Posez la fenêtre de lecture sur la page, et lisez cette seule entrée. Cochez sa case, notez sa **Suite** sur la fenêtre et refermez le livret.
booklet-padding: Les lignes de traits servent seulement à rendre toutes les entrées semblables.
booklet-empty: Une fois épuisé, faites-en un autre avec une autre graine. N’utilisez jamais deux fois une entrée.
make-again: Pour refaire celui-ci
where-to-start: Où commencer
go-back: Reprenez ensuite à l’entrée qui vous a envoyé ici.
end-of-run: Une entrée barrée de croix termine sa partie. Commencez la suivante depuis cette page.
end-of-sequence: Une entrée barrée de croix signifie que tout a servi. Refaites un livret avec une autre graine.
no-more: C’est fini.
back-page: dernière page
window: Fenêtre de lecture
window-use: Posez cette feuille sur le livret ouvert, et glissez-la jusqu’à voir l’entrée voulue. Le petit plan montre la place de chaque lettre sur une page.
window-cut: À découper.
window-next: Où regarder ensuite
window-note: Après chaque entrée, notez la page et la lettre de Suite dans la première case vide.
slips-do-not-read: Ne lisez pas cette page
slips-under: Elle contient les secrets des joueurs. Gardez-la sous la page précédente, qui porte leurs noms.
fold-here: Pliez ici
glue-here: Colle
keep-secret: À ouvrir seul.

contents: Sommaire
index: Index
see-page: p. {n}
note: Note
tip: Conseil
important: Important
warning: Avertissement
caution: Attention
example: Exemple
edited-by: Sous la direction de {editor}
credits: Crédits
colophon: Réalisé avec Deckle et composé avec Typst.
screen-colophon: Réalisé avec Deckle.
fonts-credit: "Polices : {fonts}."
icons-credit: Icônes de Lorc, Delapouite et des autres contributeurs de game-icons.net, sous licence CC BY 3.0.
you-need: Il vous faut
the-kit: Le matériel en taille réelle
kit-at: "Le matériel de ce jeu, en taille réelle et prêt à imprimer, se trouve à cette adresse :"
game-by: "Un jeu de {authors}"
games-by: "Des jeux de {authors}"
cards-how: "Pour piocher ou distribuer ces cartes, écrivez leurs numéros sur des bouts de papier."
card-back: "Dos"
tokens-how: "Des pièces, des boutons ou des bouts de papier feront l’affaire."
per-player: "{n} par personne"
per-further-player: "{n} à {players} personnes, et {more} de plus par personne supplémentaire"
some-games: "{n} jeux narratifs"

look-up: C’est la partie qui décide ici, pas un jet. Cherchez la ligne.
calibrate: Feuille de test de l’imprimante
calibrate-print: "**Imprimez** les deux faces d’une feuille en taille réelle (100 %), comme pour vos cartes. La règle du bas doit mesurer 100 mm ; sinon, désactivez la mise à l’échelle et recommencez."
calibrate-flip: "**Retournement.** Tournez la feuille comme la page d’un livre. Les mots à l’endroit, en haut, nomment votre retournement."
calibrate-read: "**Décalage.** Tenez la feuille à la lumière, cette face vers vous. Sur chacune des quatre échelles, trouvez le trait qui se prolonge dans un trait du verso, et lisez son nombre. Les traits courts sont des quarts. Si deux échelles opposées diffèrent, le papier est passé de biais : prenez la moyenne."
calibrate-coarse: "**Vérifiez** où la croix du verso coupe les deux petites règles ci-dessous, en millimètres entiers. Au-delà de 3, prenez plutôt cette valeur."
calibrate-save: "**Enregistrez** vos mesures, avec leur signe. Deckle décalera chaque verso en conséquence."
calibrate-verify: "**Essayez.** Lancez *deckle calibrate --verify* (US Letter: *--verify --paper letter*) et imprimez cette feuille. Ses échelles doivent indiquer 0."
calibrate-corrected: "Cette feuille tient compte de back-right {right} mm et de back-down {down} mm : ses échelles doivent indiquer 0. Sinon, ajoutez leurs valeurs à ces nombres et enregistrez les sommes."
calibrate-answer: Si ceci est à l’endroit, votre imprimante demande

prepare-slips: Sans lire, rabattez le bord de la feuille sur les pointillés. Séparez ensuite les billets.
kit-how: "Absent de ces pages, mais imprimé en taille réelle par cette commande :"

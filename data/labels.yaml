# Deckle's own words on the page. A game replaces any of them under `labels`, and so does a wording file.
by: by {authors}
players: "{n} players"
players-one: 1 player
no-gm: No GM
with-gm: One is {gm}
icon-credit: "Icons: game-icons.net, CC BY 3.0"
ruler: 50 mm
notes: Notes
ruling: Ruling
start: Start
pick: pick {n}
pick-one: pick one
points: "{n} points"
points-one: 1 point
percent: "{n} %"
roll: roll {dice}
roll-highest: highest of {dice}
roll-lowest: lowest of {dice}
roll-highest-some: highest {n} of {dice}
roll-lowest-some: lowest {n} of {dice}
roll-digits: roll {dice} as digits
roll-apart: "{roll} for each column"
roll-assigned: assign a {dice}
roll-d66: roll 2d6 as tens and ones
roll-d66-sorted: roll 2d6; the lower die is the tens
roll-suit: draw a card, by suit
roll-rank: draw a card, by rank
roll-tarot: draw a major arcanum
roll-total: by total
quick-start: Quick start, picked by the seed {seed}. Change what you like.
seed: Seed
seeded: Seed {seed}
tile: "{title}: row {row} of {rows}, column {column} of {columns}"

rules: How to play
read-aloud: Read aloud
who-plays: Who plays
on-the-sheet: On the sheet **{title}**
on-the-board: On the board **{title}**
in-large-print: "{title}, in large print"

pack-for: Tonight's pack for {n} players
pack-for-one: Tonight's pack for one player
in-this-pack: In this pack
piece: Material
copies: Copies
pages: Pages
before-play: Before play
printing: Printing
bring: Also bring
long-edge: long edge
short-edge: short edge
print-one-side: Print at actual size (100 %), on one side of the paper.
print-two-sides: Print at actual size (100 %) on both sides, flipping on the {edge}.
feed-twice: "{title}: print p. {fronts}, turn the paper over on its {edge}, and print p. {backs} on the back."
feed-first: Stack the paper so that p. {page} feeds first.
optional: "**Optional:** skip p. {pages} if you have real cards or dice to use instead."
stands-in: No dice or cards for what this pack has already rolled or dealt
prepare-rules: Start here, and read the opening aloud.
prepare-large-print: Lay it beside the original, to read from.
prepare-cards: Cut out the {n} cards along the crop marks.
prepare-cards-one: Cut out the card along the crop marks.
prepare-folded-cards: Cut out the {n} cards, fold each in half and glue it.
prepare-folded-cards-one: Cut out the card, fold it in half and glue it.
cost: Cost
cards: "{n} cards"
cards-one: 1 card
box-how: Cut along the solid lines, and score and fold the dashed ones. Glue the long tab inside the far side, and then the bottom.
prepare-tokens: Cut out the tokens.
prepare-token-backs: Cut out each row that has a dashed line, fold it there and glue it. Then cut out the tokens.
prepare-handout: Cut it out along the crop marks.
prepare-tent: Cut out each tent along the crop marks, and fold it on the dashed line.
prepare-tiles: Trim each tile's top and left edge to its marks, lay it over its neighbors' marks, and tape it.
prepare-saddle: Stack the paper in order, fold the stack in half, and staple the spine.
prepare-mini: Fold the paper into eight panels, slit the middle fold between the inner four, and push the ends together into a booklet.
prepare-covered-slips: Look only at the page with the names, and keep the next page under it, face up. Tape the two together down both long edges, then cut through both along the lines, right out to the edges. Each slip opens like a card.
prepare-window: Cut out the hole along its dashed line.

player: Player {n}
run: Run {n}
slip: Slip {n}
entries: "{n} entries"
entries-one: 1 entry
entries-each: "{n} entries each"
entries-each-one: 1 entry each
address: page {page} · {place}
next: Next
how-to-use: How to use it
booklet-start: The back page says where to start. Open the booklet only when you would roll or draw.
booklet-read: Lay the reading window over the page, and read just that entry. Tick its box, note its **Next** on the window, and close the booklet.
booklet-padding: Rows of strokes only make all entries look alike.
booklet-empty: When it runs out, make another with a different seed. Never use an entry twice.
make-again: To make this one again
where-to-start: Where to start
go-back: Then go on from the entry that sent you here.
end-of-run: An entry with crosses ends its run. Start the next one from this page.
end-of-sequence: An entry with crosses means that you have used them all. Make a new booklet with another seed.
no-more: No more.
back-page: back page
window: Reading window
window-use: Lay this page on the open booklet, and slide it until the entry that you need shows through. The small plan shows where each letter lies on a page.
window-cut: Cut this out.
window-next: Where to look next
window-note: After each entry, write its page and letter for Next in the first empty box.
slips-do-not-read: Do not read this page
slips-under: It holds the players' secrets. Keep it under the page before it, which has their names.
fold-here: Fold here
glue-here: Glue
keep-secret: Open it alone.

contents: Contents
index: Index
see-page: p. {n}
note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution
example: Example
edited-by: Edited by {editor}
credits: Credits
colophon: Made with Deckle, and set with Typst.
screen-colophon: Made with Deckle.
fonts-credit: "Fonts: {fonts}."
icons-credit: Icons by Lorc, Delapouite and the other contributors to game-icons.net, under CC BY 3.0.
you-need: You need
the-kit: The full-size kit
kit-at: "Get this game's materials at full size, ready to print, at this address:"
game-by: "A game by {authors}"
games-by: "Games by {authors}"
cards-how: "To draw or deal these cards, write their numbers on slips of paper."
card-back: "Back"
tokens-how: "Coins, buttons or scraps of paper will do."
per-player: "{n} per player"
per-further-player: "{n} with {players} players, and {more} more for each further player"
some-games: "{n} story games"

look-up: Play decides this table, not a roll. Look up the row.
calibrate: Printer test page
calibrate-print: "**Print** both sides of one sheet of paper at actual size (100 %), the way you will print cards. The ruler at the foot must measure 100 mm; if not, turn off scaling and print again."
calibrate-flip: "**Flip.** Turn the paper over like the page of a book. The words that stand upright at the top name your flip."
calibrate-read: "**Offset.** Hold the paper to a light, with this side facing you. On each of the four scales, find the line that runs straight on into a line of the back, and read its number. Short lines are quarters. Where opposite scales differ, the paper fed askew: take the middle."
calibrate-coarse: "**Check** where the cross on the back cuts the two small rulers below, which show whole millimeters. If that is beyond 3, use it instead."
calibrate-save: "**Save** your readings, with their signs. Deckle then moves every back to match."
calibrate-verify: "**Try it.** Run *deckle calibrate --verify* (US Letter: *--verify --paper letter*) and print that page. Its scales should read 0."
calibrate-corrected: This page allows for back-right {right} mm and back-down {down} mm, so its scales should read 0. If not, add what they read to those numbers, and save the sums.
calibrate-answer: If this is upright, your printer needs

# Nothing prints these, but files that give them still open.
prepare-slips: Without reading, fold the sheet's edge in along the dashed line. Then cut the slips apart.
kit-how: "Not in these pages, but printed at full size by the command below:"

# What print shops and virtual tables ask for. They change these figures, so check the source before you order.
# docs/vendors.md says what has been tested for each, and what has not.
game-crafter:
  name: The Game Crafter
  makes: pictures
  bleed: 0.125in
  safe: 0.125in
  dpi: 300
  sizes: [poker]
  source: The Game Crafter's poker card template, 825 × 1125 px (thegamecrafter.com)

mpc:
  name: MakePlayingCards
  makes: pictures
  bleed: 0.12in
  safe: 0.12in
  dpi: 300
  sizes: [poker]
  source: third parties' figure for the poker template of makeplayingcards.com, 822 × 1122 px

drivethru:
  name: DriveThruCards
  makes: cards
  bleed: 0.125in
  safe: 0.125in
  dpi: 300
  ink-limit: 240
  sizes: [poker]
  source: DriveThru Partners, “Specifications for Print Cards” (help.drivethrupartners.com)

tts:
  name: Tabletop Simulator
  makes: atlas
  bleed: 0mm
  safe: 3mm
  dpi: 300
  atlas: {columns: 10, rows: 7, pixels: 4096}
  source: Tabletop Simulator's knowledge base, “Custom Deck” (kb.tabletopsimulator.com)

lulu:
  name: Lulu
  makes: book
  bleed: 0.125in
  safe: 0.5in
  dpi: 300
  sizes: [a5, digest]
  cover-apart: true
  source: Lulu's help article “What is Full Bleed?” (help.lulu.com/en/support/solutions/articles/64000255584)

mixam:
  name: Mixam
  makes: book
  bleed: 0.125in
  safe: 0.25in
  dpi: 300
  sizes: [a5, digest]
  # This limit is that of Deckle's own profile, not a figure of Mixam's.
  ink-limit: 240
  source: Mixam's guide to bleed and the quiet area (mixam.com)

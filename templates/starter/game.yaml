# Run `deckle preview .` in this folder, change something here, and save. `deckle build .` makes the PDFs.
id: starter # names the folder in output/
title: The Last Caravan
tagline: Six days of sand, and water for five.
authors: [Your name]
players: 2-4
needs: [A six-sided die, A pencil each]

# The look: a theme to start from, and what you change about it.
theme:
  base: deckle
  inks: {accent: "#7a3b1d"}

# Blocks with an id can be used anywhere, and rolled: `deckle roll . road`.
blocks:
  road:
    table: On the road
    roll: d6
    rows:
      1-2: Sand, and more sand. Mark **1 Thirst**.
      3-5: Tracks cross yours. Draw a card.
      6: A well. Clear **1 Thirst**.
  stranger:
    list: Strangers
    items: [salt trader, astronomer, runaway heir, well digger, exile, map seller]
  trouble:
    list: Troubles
    items: ["has lost {2-5.words} camels", is followed by a storm, knows your real name]

# These go in the pack, and in the zine that `deckle zine .` makes.
rules:
  - premise: You are crossing the desert with the last caravan of the year.
  - text: |
      ## Each day
      One of you rolls a <:d6> for **the road**, and tells what happens.

      - When you draw a card, answer its question.
      - At 6 Thirst you fall behind. Say who comes back for you.
  - use: road

# The things to print. One key names the kind, and its value is the title.
materials:
  traveler:
    sheet: Traveler
    copies: per-player
    blocks:
      - field: Name
      - choice: What you carry
        pick: 2
        options: [A sealed letter, A brass compass, Salt to sell, A stolen map]
      - track: Thirst
        boxes: 6
      - use: road
      - field: Journal
        fill: true # takes the height that is left
  encounters:
    deck: Encounters
    cards: cards.csv # opens in any spreadsheet
    back: The Last Caravan
  strangers: # dealt by chance: `deckle deck . --only strangers`
    deck: Strangers
    pattern: "{stranger.a.capital} {trouble}. **What do you do?**"
    count: 6
    even: true # uses up each list before it repeats

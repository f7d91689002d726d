# The pieces that low-water.md places in its pages. `deckle build kit.yaml` prints them at full size.
title: Low Water
players: 2-5
blocks:
  sea:
    table: The sea
    roll: d6
    rows:
      1-3: It is a line on the horizon.
      4-5: It fills one lane. The Tide says which.
      6: It comes early. Cross off another hour.
materials:
  mudlark:
    sheet: Mudlark
    copies: per-player
    blocks:
      - field: Name
      - field: Trade
      - field: The keepsake that I came for
        lines: 2
      - track: Hours
        boxes: 6
      - field: Haul
        lines: 3
        checks: true
      - area: What I saw in Harrow
        fill: 1
  ashore:
    deck: Ashore
    cards:
      - {title: The mantelpiece, text: "Where do you put what you found, and who asks about it?"}
      - {title: The lie, text: "What do you tell your grandmother that you saw?"}
      - {title: The debt, text: "Who held your rope, and what do you owe them?"}
      - {title: Next spring, text: "What did you leave there that you will go back for?"}

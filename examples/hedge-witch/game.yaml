# A two-page character sheet, made of blocks and theme tokens alone.
title: Hedge Witch
tagline: Small magic, for a village that will not thank you.
authors: [The Deckle project]
players: 1-4

theme:
  fonts: {title: Young Serif, heading: Young Serif, body: Crimson Pro}
  inks: {accent: "#2f5233", second: "#9a4a1f", tint: "#eef2e4"}
  size: 11pt
  masthead: center
  heading: center
  frame: round
  lines: dotted
  tick: circle
  emblem: herbs-bundle
  ornament: {masthead: none}

blocks:
  score: {slots: "", count: 1, size: 22mm, shape: hexagon, align: center}

materials:
  witch:
    sheet: Your witch
    copies: per-player
    fit: true
    blocks:
      - group:
        columns: [55mm, 1]
        blocks:
          - area: Portrait
            height: 68mm
          - group:
            blocks:
              - field: Name
              - field: Village
              - field: Taught by
              - choice: You are known as
                pick: 1
                columns: 2
                options: [The midwife, The beekeeper, The gravedigger, The stranger]
              - field: Looks
                fill: true
      - group: Attributes
        hint: Share out +2, +1, +1, 0, 0 and −1.
        columns: 6
        gap: 1mm
        blocks:
          - use: score
          - use: score
          - use: score
          - use: score
          - use: score
          - use: score
          - {text: "**Craft**", align: center}
          - {text: "**Lore**", align: center}
          - {text: "**Nerve**", align: center}
          - {text: "**Charm**", align: center}
          - {text: "**Sight**", align: center}
          - {text: "**Graft**", align: center}
      - group:
        columns: 2
        blocks:
          - track: Weariness
            icon: candle-light
            boxes: 6
            shape: circle
            marks: {6: Spent}
          - track: Standing
            icon: village
            from: -2
            to: 3
            start: 0
            marks: {-2: Feared, 3: Loved}
      - group:
        columns: [3, 2]
        blocks:
          - grid: Workings
            across: [Working, Price, Learned]
            widths: [3, 2, 1]
            lines: 5
            fill: true
          - group: Familiar
            icon: raven
            blocks:
              - field: Name
              - choice: Shape
                inline: true
                options: [Cat, Crow, Toad, Hare]
              - track: Trust
                steps: [d4, d6, d8, d10]
                shape: dice
              - field: What it wants
                fill: true

      - page: What you keep
      - slots: Satchel
        hint: One thing to a square. Anything that needs both hands takes two.
        count: 12
        columns: 6
        size: 29mm
      - group:
        columns: [3, 2]
        blocks:
          - grid: Larder
            across: [Fresh, Dried, Steeped]
            down: [Yarrow, Foxglove, Mugwort, Rowan, Nightshade]
            checks: true
          - table: Who knocks at night
            roll: d6
            rows:
              1-2: A neighbor, with a sick child.
              3-4: Someone who wants a curse.
              5: The priest, by the back door.
              6: Nobody. The milk has turned.
      - group:
        columns: 2
        blocks:
          - field: Debts owed to you
            checks: true
            fill: true
          - area: Your cottage and garden
            ground: dots
            fill: true

# A small sheet for each kind of block. The empty area at its foot takes the height that is left.
title: Blocks
players: 3
blocks:
  rest: {area: "", fill: true, frame: false, height: 1mm}
  luck: {table: Luck, roll: d6, rows: {1-2: Fog., 3-5: A **stiff** wind., 6: {title: Storm, text: Mark 1 Strain.}}}
materials:
  text:
    <<: &small {sheet: Sheet, size: 150x105mm, masthead: none, fit: true}
    blocks:
      - text: |
          ## The watch
          Keep the lamp **lit** and the glass *clean*. Roll <:d6> each night, and on <:spades> wake the others
          before the tide turns.

          1. Trim the wick.
          2. Wind the clock.

          ### By day
          - Sleep.
          - Read [the log](https://example.com/log).
      - use: rest
  note:
    <<: *small
    blocks: [{note: The lamp burns **one** measure of oil a night.}, {note: A small one., small: true}, {use: rest}]
  ruling:
    <<: *small
    blocks: [{ruling: A tie goes to whoever holds the lamp.}, {use: rest}]
  field:
    <<: *small
    blocks:
      - field: Name
      - {field: What you saw, hint: In a few words., lines: 2, tag: "2", icon: star, ticks: Told}
      - {field: Chores, lines: 2, checks: true}
      - {field: Notes, fill: true}
  choice:
    <<: *small
    blocks:
      - {choice: Calling, pick: 1, options: [Keeper, Pilot, Cook], write-in: 1, columns: 2}
      - {choice: Mood, options: [Calm, Wary, Afraid], inline: true}
      - use: rest
  list:
    <<: *small
    blocks:
      - {list: Stores, items: [Oil, Wicks, Rope, Tea], columns: 2}
      - {list: Steps, items: [Climb., Light., Watch.], numbered: true}
      - {list: Winds, items: [North, East, West], inline: true, align: center}
      - use: rest
  track:
    <<: *small
    blocks:
      - {track: Strain, boxes: 6, marks: [3]}
      - {track: Tide, from: 0, to: 6, start: 2, marks: {0: Dry, 6: Flood}, shape: circle}
      - {track: Nerve, steps: [d4, d6, d8, d12], shape: dice}
      - use: rest
  slots:
    <<: *small
    blocks:
      - {slots: Dice, count: per-player, captions: [First, Second, Third]}
      - {slots: Coins, count: 4, shape: hexagon, size: 14mm, align: center}
      - use: rest
  area:
    <<: *small
    blocks:
      - group:
        columns: 3
        fill: true
        blocks: [{area: Portrait}, {area: Sketch, ground: dots}, {area: Map, ground: squares}]
  table:
    <<: *small
    blocks: [{use: luck}, {table: Sign, roll: suit, layout: across, rows: [Love, Coin, Work, Loss]}, {use: rest}]
  table-odds:
    <<: *small
    blocks:
      - {table: Catch, roll: 2d6, odds: true, slot: true, rows: {2-6: Weed., 7-9: Herring., 10-12: Cod.}}
      - use: rest
  table-d66:
    <<: *small
    size: 210x130mm
    blocks:
      - table: Flotsam
        roll: d66
        layout: grid
        across: Second die
        down: First die
        rows: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H, I, J]
      - use: rest
  grid:
    <<: *small
    blocks:
      - {grid: Tides, corner: Moon, across: [Day, Night], down: [Full, New], cells: [[High, Flood], [Low, Ebb]]}
      - {grid: Log, across: [Ship, What happened], widths: [1, 3], lines: 2, numbered: true}
      - use: rest
  figure:
    <<: *small
    blocks:
      - {figure: The island, file: hill.svg, alt: A hill., fill: true, blocks: [{note: Here, at: [20, 10, 25, 25]}]}
  group:
    <<: *small
    blocks:
      - group: Boat
        columns: [2, 1]
        blocks: [{field: Name}, {track: Leaks, boxes: 3}, {note: Across both columns., span: 2}]
      - {group: "", columns: 2, repeat: 2, blocks: [{field: "Oar {n}"}]}
      - use: rest
  clock:
    <<: *small
    blocks:
      - {group: "", columns: 2, blocks: [{clock: Storm, hint: It is coming., start: 1}, {clock: "", segments: 6}]}
      - {group: "", columns: 4, blocks: [{clock: Tide, segments: 3}, {clock: The long night, segments: 12, start: 7}]}
      - use: rest
  rating:
    <<: *small
    blocks:
      - group: Skills
        columns: 2
        blocks: [{rating: Row, start: 2}, {rating: Mend, dots: 3, tag: New}, {rating: Sway, hint: With words.}]
      - use: rest
  stats:
    <<: *small
    blocks:
      - {stats: Traits, captions: [Heart, Nerve, Standing in the town]}
      - {stats: "", captions: [Hull, Sail], shape: hexagon, align: center}
      - use: rest
  fold:
    <<: *small
    blocks: [{field: Outside}, {fold: Fold here}, {field: Inside}, {use: rest}]
  page:
    <<: *small
    masthead: compact
    blocks: [{field: Front}, {use: rest}, {page: Overleaf}, {field: Back}]
  tokens:
    tokens: Tokens
    pieces:
      - {token: Coin, count: 3, shape: circle, icon: star}
      - {token: "Boat {n}", seats: true, count: 1, color: teal, hint: One each.}

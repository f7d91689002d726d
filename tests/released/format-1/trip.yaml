title: Trip
players: 2-4
blocks:
  luck: {table: Luck, roll: rank, rows: {A-7: poor, 8-K: good}}
  room: {list: Room, items: [attic, cellar, porch]}
materials:
  days:
    preroll: Days
    sequences:
      - sequence: day
        count: 14
        parts: [{title: 'seat {n}', dice: 3d6, per-player: true}]
        apart: {title: night, parts: [{dice: [d4, d12]}]}
  tales:
    preroll: Tales
    sequences: [{sequence: tale, count: 5, runs: 4, run: 'Tale {n}', shuffle: all, parts: [{from: luck}]}]
    slips: [{title: Hands, cards: 4, runs: 4, shuffle: all}]
  masks:
    preroll: Masks
    slips:
      - title: Roles
        roles: [{title: Wolf}, {title: Sheep, text: 'in the {room}', qty: per-player - 1}]
  hero:
    sheet: Hero
    copies: per-player
    blocks: [{choice: Class, pick: 1, options: [A, B, C, D, E, F, G, H]}]
  omens:
    deck: Omens
    pattern: {text: "{luck} {room} {room 2}"}
    count: 6

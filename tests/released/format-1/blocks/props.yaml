# Filled sheets, handouts, tents and tokens.
title: Props
authors: [A. Designer]
players: 2
blocks:
  news:
    text: |
      The lamp on the point went dark for an hour on Tuesday, and **nobody** can say why.

      The keeper was found asleep at the foot of the stair, with wet boots and a ticket for a ship that sank last year.

      The harbor board will look into it after the regatta.
materials:
  filled:
    sheet: Keeper
    size: 150x175mm
    masthead: none
    fit: true
    from: people.csv
    blocks:
      - {field: Name, ticks: Lost}
      - group:
        columns: 2
        blocks:
          - {stats: Traits, captions: [Heart, Nerve, Luck]}
          - {choice: Keys, pick: 2, write-in: 1, options: [Brass, Iron, Bone], columns: 2}
          - {track: Cold, boxes: 5}
          - {track: Die, steps: [d4, d6, d8], shape: dice}
          - {clock: Worry, segments: 6}
          - {group: , blocks: [{rating: Row}, {rating: Mend, start: 1}]}
      - {field: Story, lines: 2}
      - {area: Last words, fill: true}
  letter: {handout: A letter, size: 110x110mm, head: The Point, blocks: [{use: news}]}
  clipping: {handout: Light goes out, hint: Board not worried., style: clipping, head: The Mercury, blocks: [{use: news}]}
  dossier:
    handout: The keeper
    style: dossier
    size: 130x130mm
    head: File 31
    stamp: Closed
    blocks: [{field: Name}, {use: news}]
  plain: {handout: Wanted, hint: For an hour of dark., style: plain, size: 120x120mm, blocks: [{use: news}]}
  tent:
    tent: Tents
    from: people.csv
    blocks: [{field: Name}, {rating: Row}]
    back: [{list: On your turn, items: [Trim the wick, Wind the clock]}]
  sign: {tent: The Tide, hint: Ask me anything., size: 85x45mm, copies: 2}
  tokens:
    tokens: Tokens
    pieces:
      - {token: Hill, count: 2, shape: circle, art: hill.svg, back: {token: Gone, icon: star, color: teal}}
      - {token: "", count: 2, art: hill.svg}
      - {token: "P{n}", seats: true, shape: hexagon, back: hill.svg}

# Something for each way of putting pages on paper.
title: Kit
tagline: A little of everything.
authors: [A. Designer]
players: 3
needs: [A pencil]
blocks:
  luck: {table: Luck, roll: d6, rows: {1-3: Fog., 4-6: Wind.}}
rules:
  - text: |
      ## The watch
      Each night, roll for **luck**.
  - use: luck
materials:
  keeper: {sheet: Keeper, copies: per-player, zine: false, blocks: [{field: Name}]}
  board:
    board: Board
    size: a3
    pack: false
    blocks: [{figure: "", file: hill.svg, alt: A hill., fill: true}]
  nights: {preroll: Nights, from: luck, count: 8}
  masks:
    preroll: Masks
    slips: [{title: Roles, roles: [{title: Wolf, text: Say nothing.}, {title: Sheep, qty: per-player - 1}]}]

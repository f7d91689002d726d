# The rules as a handout, and a sheet and a board for large print.
title: Lighthouse
tagline: Somebody has to keep it lit.
authors: [A. Designer]
players: 2-4
needs: [A six-sided die, Pencils]
theme: {heading: band}
blocks:
  weather: {table: Weather, tag: Dusk, hint: Roll once a night., roll: d6, rows: {1-3: Fog., 4-5: Wind., 6: Storm.}}
  strain: {track: Strain, from: 0, to: 5, marks: {5: Broken}}
rules:
  - premise: You keep the last lamp on a coast that ships have begun to avoid. Tonight, one of them is coming closer.
  - text: |
      ## Setting up
      Each of you is a **keeper**. Say how long you have been here, and what you left on the mainland.

      ## A night
      1. Roll for the weather.
      2. Tell what the lamp shows.
      3. Mark Strain if you looked away.
  - use: weather
  - use: strain
  - ruling: A storm counts as fog too.
  - text: |
      ## The end
      Play ends when a keeper breaks, or when the ship comes in.
materials:
  almanac:
    sheet: Almanac
    hint: What the sea has done so far.
    blocks:
      - {group: "", columns: 3, blocks: [{use: weather}, {use: strain}, {slots: Dice, captions: [Tomorrow, Spare]}]}
      - {grid: Log, across: [Night, Vessel, What happened], widths: [1, 2, 5], lines: 3}
      - {field: Lamp trimmed by, checks: true}
  chart:
    board: Chart
    blocks: [{slots: Harbor, hint: Ships wait here., count: 3}, {use: strain}, {note: Reefs lie to the north.}]

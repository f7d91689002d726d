# What a theme decides: the masthead and border, headings, frames, lines, ticks, fonts, inks and the cover.
title: Lighthouse
authors: [A. Designer]
materials:
  sheet:
    sheet: Keeper
    size: 190x130mm
    fit: true
    blocks:
      - group:
        columns: 2
        fill: true
        blocks:
          - {group: Lamp, blocks: [{track: Oil, boxes: 4, marks: [4]}, {note: Keep it **lit**.}]}
          - {field: Log, hint: What you saw., tag: "1", lines: 2, checks: true}
  card: {deck: Card, back: Lighthouse, cards: [{title: The toll, text: Who paid?}]}

format: 1
title: Secrets
players: 2
blocks:
  finds: {table: Finds, roll: d6, rows: {1-5: {text: Driftwood, points: 1}, 6: {text: Ambergris, points: 4}}}
materials:
  tally:
    sheet: Tally
    seeded: true
    blocks: [use: finds, {note: Consult your envelope., seeded: true}]
  hands: {preroll: Envelopes, slips: [{title: Hands, cards: 2, count: 2, slip: "Morning {n}"}]}

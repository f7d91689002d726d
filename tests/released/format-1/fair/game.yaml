# A deck for each thing that goes into a card's hash. The theme sets every token, so no built-in drawing counts.
title: The *Night* Fair
tagline: Come after dark.
authors: [The Deckle project, Its **tests**]
credits: Made to be hashed.
players: 2-4
gm: Barker
lang: en-GB
theme:
  fonts: {title: Young Serif, heading: Oxanium, body: Crimson Pro}
  inks: {text: "#101010", accent: "#4a2c5e", second: "#9a4a10", tint: "#f1ecf4", rule: "#9a90a0"}
  size: 10pt
  title-size: 30pt
  heading-scale: 1.15
  title-case: upper
  heading-case: typed
  masthead: band
  masthead-height: 1in
  masthead-width: 80
  heading: tab
  frame: double
  lines: dotted
  tick: circle
  emblem: lantern
  margin: 12mm
  ornament: {masthead: art/tent.svg, border: none, cover: look/cover.svg.tera}
blocks:
  who: {list: Who, items: [The juggler, A **widow**, The cook]}
  prize:
    table: Prize
    roll: d6
    rows:
      1-3: a goldfish
      4-5: {title: Luck, text: a bent <:circle> coin, icon: two-coins}
      6: nothing
materials:
  words:
    deck: Words
    cards:
      - Only a sentence, with "quotes" and a \* star.
      - {title: Alone}
      - {title: Everything, subtitle: A *line* below, text: "One line.\nAnother, **bold**.", footer: Foot, corner: "7"}
      - {title: Café – naïve, text: "3 € \\ <b> & {braces}", lines: 2, qty: per-player - 2}
      - {title: Noted, text: Has a further column., extra: {rarity: rare}}
  art:
    deck: Art
    art-fit: fit
    cards:
      - {title: Bitmap, text: A PNG., art: art/dusk.png, art-fit: fill}
      - {title: Photograph, text: A JPEG., art: art/dawn.jpg}
      - {title: Drawing, art: art/tent.svg}
      - {title: Linked, text: An SVG that links to a PNG., art: art/linked.svg}
      - {title: Drawn to size, art: art/wheel.svg.tera}
  icons:
    deck: Icons
    cards:
      - {title: Ours, icon: d20, text: "Roll <:d6> on <:hearts>."}
      - {title: Credited, icon: skull}
      - {title: In the text, text: "Draw a <:sword>."}
      - {title: A file, icon: art/tent.svg}
      - {title: A template, icon: art/wheel.svg.tera}
  colors:
    deck: Colors
    back: The <:star> fair
    cards:
      - {title: Named, color: teal}
      - {title: Hex, color: "#7A3B2E", text: Rust red.}
  backs:
    deck: Backs
    cards:
      - {title: Own words, back: "**Day**", color: navy}
      - {title: Own picture, back: art/dusk.png}
      - {title: Own drawing, back: art/wheel.svg.tera, color: teal}
      - {title: The deck's, color: navy}
  tall:
    deck: Tall
    size: tarot
    cards: [{title: The Wheel, corner: X, icon: star}]
  suits:
    deck: Suits
    layout: playing
    size: 60x90mm
    cards: [{corner: "3 <:hearts>", text: A small win.}]
  standard: {deck: Standard, standard: true}
  rows: {deck: Rows, from: prize}
  sheet: {deck: From a sheet, cards: cards.csv}
  every: {deck: Every, pattern: {text: "{who} waits."}}
  generated:
    deck: Generated
    pattern: {title: "{who}", text: "Wins {prize} from {who 2}.", corner: "{prize.key}"}
    count: 4
  typst: {deck: Typst, cards: cards.csv, template: look/card.typ.tera, back: Typst}
  svg: {deck: SVG, cards: cards.csv, template: look/card.svg}

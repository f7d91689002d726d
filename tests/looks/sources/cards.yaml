title: Cards
authors: [A. Designer]
materials:
  prompt:
    deck: Prompt
    cards:
      - {title: The toll, subtitle: A question, text: "Who paid for **your** crossing?", icon: d6, corner: "2", footer: Act one}
      - {title: Silence, color: "#7a3b2e"}
      - {text: "Draw a <:sword> and name it.", lines: 2}
  art:
    deck: Art
    cards:
      - {title: The hill, text: Climb it to see the sea., art: hill.svg, corner: "3"}
      - {title: Whole, art: hill.svg, art-fit: fit}
  game:
    deck: Game
    cards:
      - {title: Wolf, type: Beast, cost: "3", text: It bites., flavor: It was here first., art: hill.svg, stats: {Attack: 3, Health: 2}}
      - {title: Throne, icon: stone-throne, paragraphs: {At the end: Gain 2.}, stats: {Wood: 2, Stone: "", Gold: 1}}
  playing:
    deck: Playing
    layout: playing
    cards:
      - {corner: "5", icon: hearts}
      - {corner: Q, icon: clubs}
      - {corner: K, icon: spades, title: The king, text: He takes the trick.}
  tarot:
    deck: Tarot
    size: tarot
    cards: [{title: The Star, corner: XVII, icon: star, text: Hope after the storm.}]
  backs:
    deck: Backs
    back: Night Ferry
    cards: [One, {title: Two, back: Its own back, color: teal}, {title: Three, back: hill.svg}]
  five:
    deck: Five
    back: Back
    cards: [One, Two, Three, Four, Five]

# A woodcut of a charnel house: black and bone, with niches, skulls and hatching.
fonts: {title: IM FELL English SC, heading: Crimson Pro, body: Crimson Pro}
inks: {text: "#000000", accent: "#1c1815", second: "#7d6238", tint: "#f3ecdb", rule: "#a69b85"}
size: 11pt
title-size: 38pt
heading-scale: 1.05
heading-case: upper
masthead: center
masthead-height: 27mm
masthead-width: 50
heading: rule
frame: notch
tick: diamond
emblem: candle-skull
margin: 12mm
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

# Deep space and a flaring sun, with the cut corners of a ship's console.
fonts: {title: Oxanium, heading: Oxanium, body: Barlow Semi Condensed}
inks: {text: "#000000", accent: "#27235f", second: "#cf500e", tint: "#efeefa", rule: "#a3a1c6"}
size: 10pt
title-size: 30pt
heading-scale: 1.1
title-case: upper
heading-case: upper
masthead: band
masthead-height: 24mm
masthead-width: 66
heading: bracket
frame: chamfer
lines: solid
tick: hexagon
emblem: solar-system
margin: 10mm
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

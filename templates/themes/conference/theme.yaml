# A medical congress: lanyards, lecture seats and a pulse line.
fonts: {title: Archivo Black, heading: Atkinson Hyperlegible Next, body: Atkinson Hyperlegible Next}
inks: {text: "#000000", accent: "#06646b", second: "#cf2630", tint: "#e5f3f2", rule: "#8db2b3"}
size: 9.5pt
title-size: 30pt
heading-scale: 1.05
title-case: typed
heading-case: upper
masthead: left
masthead-height: 31mm
masthead-width: 68
heading: band
frame: round
tick: square
emblem: id-card
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

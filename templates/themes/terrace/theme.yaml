# A damp brick street: moss, old wallpaper, and something in the roof.
fonts: {title: Young Serif, heading: Crimson Pro, body: Crimson Pro}
inks: {text: "#000000", accent: "#2f4428", second: "#84502f", tint: "#eff2e2", rule: "#a0a78c"}
size: 10.5pt
title-size: 38pt
heading-scale: 1.3
masthead: left
masthead-height: 28mm
masthead-width: 61
heading: leader
frame: notch
lines: solid
tick: square
emblem: spooky-house
margin: 10mm
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

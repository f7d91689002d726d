# A typed file that someone has been through with a black marker and a rubber stamp.
fonts: {title: Special Elite, heading: Special Elite, body: Courier Prime}
inks: {text: "#000000", accent: "#1b1a19", second: "#b3201b", tint: "#f5eddb", rule: "#857c6c"}
size: 9pt
title-size: 30pt
heading-scale: 1.12
title-case: upper
heading-case: upper
masthead: stamp
masthead-height: 24mm
masthead-width: 62
heading: stamp
frame: corners
lines: dotted
tick: square
emblem: all-seeing-eye
margin: 11mm
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  border: border.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

# A wet city at night, seen through the blinds.
fonts: {title: Limelight, heading: Limelight, body: Crimson Pro}
inks: {text: "#000000", accent: "#26323f", second: "#a9650b", tint: "#edf0f3", rule: "#8e99a5"}
size: 11pt
title-size: 32pt
heading-scale: 1.08
title-case: typed
heading-case: typed
masthead: left
masthead-height: 32mm
masthead-width: 52
heading: leader
frame: double
lines: solid
tick: diamond
emblem: fedora
margin: 12mm
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  border: border.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

# A party flyer in two inks, run through the copier again and again.
fonts: {title: Permanent Marker, heading: Permanent Marker, body: Barlow Semi Condensed}
inks: {text: "#000000", accent: "#b80f72", second: "#007fa8", tint: "#e6f6fb", rule: "#86aebd"}
size: 10pt
title-size: 36pt
heading-scale: 1.25
title-case: typed
heading-case: typed
masthead: left
masthead-height: 29mm
masthead-width: 56
heading: marker
frame: heavy
lines: solid
tick: circle
emblem: party-popper
margin: 11mm
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  border: border.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

# A glossy film poster: a city at night, searchlights, and two people in the crosshairs.
fonts: {title: Bebas Neue, heading: Barlow Semi Condensed, body: Barlow Semi Condensed}
inks: {text: "#000000", accent: "#141c3a", second: "#c0142f", tint: "#eceef5", rule: "#98a0b8"}
size: 10pt
title-size: 44pt
heading-scale: 1.15
title-case: upper
heading-case: upper
masthead: band
masthead-height: 32mm
masthead-width: 62
heading: rule
frame: corners
tick: square
emblem: crosshair
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

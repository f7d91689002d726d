# A night broadcast: rings spreading from a mast.
fonts: {title: Archivo Black, heading: Barlow Semi Condensed}
inks: {accent: "#172347", second: "#c9391f", tint: "#eef0f6", rule: "#9aa2b8"}
title-case: upper
heading-case: upper
heading: rule
frame: line
masthead-width: 74
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

# A military diagnostic screen: phosphor green, warning amber, scopes and traces.
fonts: {title: Share Tech Mono, heading: Share Tech Mono, body: Barlow Semi Condensed}
inks: {text: "#000000", accent: "#0d4a2f", second: "#b86200", tint: "#e8f3ea", rule: "#86ab96"}
size: 9.5pt
title-size: 33pt
heading-scale: 1.15
title-case: upper
heading-case: upper
masthead: left
masthead-height: 21mm
masthead-width: 57
heading: bracket
frame: corners
emblem: radar-sweep
ornament:
  masthead: masthead.svg.tera
  border: border.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

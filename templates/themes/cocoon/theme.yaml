# Soft, round and alive: plum, sap green, leaves and hanging cocoons.
fonts: {title: Fredoka, heading: Fredoka, body: Atkinson Hyperlegible Next}
inks: {text: "#000000", accent: "#5c2457", second: "#4f7d1c", tint: "#f5ecf3", rule: "#b79db4"}
size: 9.5pt
title-size: 36pt
heading-scale: 1.2
masthead: left
masthead-height: 26mm
masthead-width: 56
heading: tab
frame: round
tick: circle
emblem: egg-clutch
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

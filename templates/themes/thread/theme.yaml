# Needlework: red thread on denim blue, with seams for frames.
fonts: {title: DM Serif Display, heading: Atkinson Hyperlegible Next, body: Atkinson Hyperlegible Next}
inks: {text: "#000000", accent: "#24436e", second: "#bb2a30", tint: "#eaf0f8", rule: "#8598b5"}
size: 9.5pt
title-size: 34pt
heading-scale: 1.2
masthead: left
masthead-height: 25mm
masthead-width: 57
heading: leader
frame: dashed
lines: dashed
emblem: sewing-needle
ornament:
  masthead: masthead.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

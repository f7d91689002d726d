# The day room of an old mansion: faded roses on striped paper, and forms filled in on a typewriter.
fonts: {title: DM Serif Display, heading: DM Serif Display, body: Courier Prime}
inks: {text: "#000000", accent: "#8a4552", second: "#5c7356", tint: "#f8eeea", rule: "#776c67"}
size: 9.5pt
title-size: 34pt
heading-scale: 1.45
masthead: left
masthead-height: 26mm
masthead-width: 62
heading: leader
frame: line
lines: dotted
emblem: rocking-chair
margin: 17mm
ornament:
  masthead: masthead.svg.tera
  border: border.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

# Saturday-night television: marquee bulbs, starbursts and a spinning backdrop.
fonts: {title: Bungee, heading: Bungee, body: Atkinson Hyperlegible Next}
inks: {text: "#000000", accent: "#5a148c", second: "#dd4a00", tint: "#fdf0dc", rule: "#b096c4"}
size: 9.5pt
title-size: 30pt
heading-scale: 1.15
title-case: upper
heading-case: upper
masthead: center
masthead-height: 33mm
masthead-width: 62
heading: marker
frame: heavy
tick: circle
emblem: tv
margin: 13mm
ornament:
  masthead: masthead.svg.tera
  border: border.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

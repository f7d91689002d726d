# A page from a book of hours: lapis, rubric red and gold, with wyverns and an ivy border.
fonts: {title: Grenze Gotisch, heading: Crimson Pro, body: Crimson Pro}
inks: {text: "#000000", accent: "#1f3a85", second: "#a8261c", tint: "#faf2dc", rule: "#b9a36b"}
size: 10.5pt
title-size: 38pt
heading-scale: 1.25
masthead: center
masthead-height: 27mm
masthead-width: 54
heading: center
frame: double
tick: diamond
emblem: sea-dragon
margin: 17mm
ornament:
  masthead: masthead.svg.tera
  border: border.svg.tera
  cover: cover.svg.tera
  back: back.svg.tera
  card-foot: card-foot.svg.tera

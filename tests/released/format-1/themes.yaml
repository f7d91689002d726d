# A card in each built-in theme, with the theme's tokens and ornaments in its hash.
title: Themes
materials:
  case-file: {deck: Fog, theme: case-file, back: Moor, cards: [Fog]}
  cocoon: {deck: Fog, theme: cocoon, back: Moor, cards: [Fog]}
  conference: {deck: Fog, theme: conference, back: Moor, cards: [Fog]}
  deckle: {deck: Fog, theme: deckle, back: Moor, cards: [Fog]}
  diagnostic: {deck: Fog, theme: diagnostic, back: Moor, cards: [Fog]}
  flyer: {deck: Fog, theme: flyer, back: Moor, cards: [Fog]}
  game-show: {deck: Fog, theme: game-show, back: Moor, cards: [Fog]}
  illuminated: {deck: Fog, theme: illuminated, back: Moor, cards: [Fog]}
  noir: {deck: Fog, theme: noir, back: Moor, cards: [Fog]}
  orbit: {deck: Fog, theme: orbit, back: Moor, cards: [Fog]}
  ossuary: {deck: Fog, theme: ossuary, back: Moor, cards: [Fog]}
  signal: {deck: Fog, theme: signal, back: Moor, cards: [Fog]}
  terrace: {deck: Fog, theme: terrace, back: Moor, cards: [Fog]}
  thread: {deck: Fog, theme: thread, back: Moor, cards: [Fog]}
  thriller: {deck: Fog, theme: thriller, back: Moor, cards: [Fog]}
  wallpaper: {deck: Fog, theme: wallpaper, back: Moor, cards: [Fog]}

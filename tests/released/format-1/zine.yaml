format: 1
zine: Crossings
editor: The Deckle project
contents:
  - {chapter: Foreword, text: All aboard.}
  - {game: night-ferry, wording: wording.yaml}

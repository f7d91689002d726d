format: 1
zine: Gathered
columns: 1
contents:
  - {picture: hill.svg, alt: A hill., caption: Seen from the causeway}
  - {chapter: Foreword, author: Second Walker, text: Begin anywhere.}
  - file: parts/10-marsh.md
  - {game: interment, rules: own-rules.md, pieces: []}

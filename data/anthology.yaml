format: 1
zine: "Transmission Burst, Volume\_2"
subtitle: Small story games, retold for the table
theme: signal
editor: the Deckle project
credits:
  - Transmission Burst, Volume 2 is by Minerva McJanda, © 2020 UFO Press, all rights reserved.
  - This is an unofficial play aid. The designs are the designers'; the wording and drawings here are the Deckle project's.
blurb: |
  A conference with a plague. A detective at three ages. A party that will not end, and a house with one tenant
  too many.

  Each of these games takes minutes to learn and an evening to play. Most want only a few dice or a pack of cards,
  and all of them want friends. Open it anywhere.
contents:
  - chapter: How to use this book
    text: |
      Every game here stands alone. The contents say how many can play, whether one of you runs the game, and what
      it is played with. Pick one that suits the table you have tonight.

      ## Learning a game
      Read its rules aloud, taking turns; none is longer than a few pages. Its sheets follow the rules. Write on
      them in pencil, or copy them.

      A passage marked **Ruling** is our answer to a question that the game leaves open. It is only
      a suggestion: your table may overrule it.

      ## Boards, cards and tokens
      Where a game speaks of a board or a map, sketch one on scrap paper. Copy its cards onto slips, or read them from
      the page. Coins, buttons and sweets make good tokens and pawns.

      ## Look after each other
      These stories touch on illness, grief, war and worse. Before you begin, ask what anyone would rather leave
      out or keep off stage. Anyone may stop a scene, and need not say why.

      ## Dice and cards
      A die is named for its sides: a d6 has six, and 2d6 is two of them. A pack of cards is the usual 52, without
      jokers. In these pages the red suits are open, <:hearts> <:diamonds>, and the black ones solid, <:clubs> <:spades>.

      ## The originals
      These are retellings, made to be played from. If you enjoy them, seek out the designers' own editions; the
      credits at the back say whose they are.
  - game: publish-or-perish
  - game: larvae
  - game: mimic-escape
  - game: liturgy-of-the-dragon
  - game: interment
  - game: here-at-the-end
  - game: reflections
  - game: cosmic-champions
  - game: ghost-squadron
  - game: the-lodger
  - game: gotta-get-out
  - game: be-my-bodyguard
  - game: a-stitch-in-time

# Five playbooks on one layout, characters filled in from a spreadsheet, three handouts and name tents.
title: High Water
tagline: One night, one sea wall, and the five people who know what is wrong with it.
credits: An example from Deckle, free to copy and change.
players: 3-6
gm: the Tide
tools: Dice
needs: [Four six-sided dice, A pencil each]
theme:
  base: deckle
  fonts: {title: Young Serif, heading: Young Serif, body: Crimson Pro}
  inks: {accent: "#16414f", second: "#b4552d", tint: "#eaf1f0", rule: "#8fa5a8"}
  size: 11.5pt
  heading: leader
  heading-scale: 1.15
  frame: notch
  tick: circle
  masthead-height: 27mm
  masthead-width: 62
  emblem: lighthouse
  ornament: {masthead: waves.svg.tera, cover: sea.svg.tera}

blocks:
  # The places that each playbook fills in its own way.
  look: {choice: Look, pick: 1, inline: true, options: [Tired], write-in: 1}
  gifts: {field: Gifts, lines: 8}
  skills: {field: Skills, lines: 4}
  burden: {clock: Burden, segments: 4}
  question: {field: Why did you stay?, lines: 2}

  outcome:
    grid: When it could go wrong
    hint: >-
      Roll a die for each dot, and one more if a gift or bond helps. Keep the highest. With no dice, roll two and keep
      the lower.
    align: center
    across: [1 to 3, 4 or 5, "6"]
    cells:
      - - "**The sea gains.** The Tide fills a segment of a clock, and says what breaks."
        - "**At a price.** You do it, but mark Cold or fill a segment of your Burden."
        - "**It holds.** You do it, and may empty a segment of any clock."

  surge:
    table: What the water does next
    roll: d6
    rows:
      1: A boil of sand opens behind the wall, as wide as a cart.
      2: The lamps go out along Chandler Street, one after another.
      3: A boat comes over the marsh with nobody at the oars.
      4: Somebody who was counted safe has gone back for something.
      5: The old sluice starts to open by itself.
      6: The wind drops. In the quiet, a bell rings under the water.

rules:
  - premise: |
      Saltby lies four feet below the sea, and has for three hundred years. Tonight a spring tide and a northerly gale
      will arrive together. The council says that the wall is sound. Each of you has a reason to know better, and you
      have six hours.
  - text: |
      ## Set up
      One of you is **the Tide**, who plays the sea, the weather and everyone in town. The others each take a
      playbook, or a ready-made character.

      1. Write a name, tick a look and two gifts, and add three dots to your skills, to at most three in each.
      2. Write 2, 1 and 0 in **Heart**, **Nerve** and **Standing**, in any order.
      3. Answer your playbook's question aloud, and write a bond with each of two other characters.
      4. The Tide lays out *The Wall* with four townsfolk in each place, and hands round the clipping.

      ## Play the night
      The night has six hours, and each hour is one scene for every player. On your turn, say where you are and what
      you are trying to save. The Tide says what is in the way. When it could go wrong, roll, and read your highest die.
      If you get people out, turn two townsfolk over: they are safe.
  - {use: outcome, handout: true}
  - text: |
      ## Spend yourself
      After a roll, lower one of your three numbers by 1 to roll again. Spend **Heart** when it is for someone you
      love, **Nerve** when it could kill you, and **Standing** when you give an order. They do not come back tonight.

      When your **Cold** is full, you collapse, and somebody has to spend a scene getting you warm: then clear it.
      When your **Burden** is full, it comes true. Play that scene at once.

      ## The turn of the hour
      When everyone has had a scene, the Tide ticks the hour, fills a segment of any clock on *The Wall*, and rolls.
      Hand over the letter when somebody searches the sluice house, and the report when somebody opens the council's safe.
  - use: surge
  - text: |
      ## Morning
      A place whose clock is full is under water, with whoever was still asleep in it. If three are lost, so is Saltby. After the
      sixth hour, each of you tells one thing that the morning light shows, and one thing that you never tell anyone.

materials:
  # The layout. With no copies, it is never printed itself.
  playbook:
    sheet: Playbook
    copies: 0
    zine: false
    fit: true
    blocks:
      - group:
        columns: [3, 2]
        blocks:
          - group:
            blocks:
              - field: Name
              - field: Home
              - use: look
          - stats:
            captions: [Heart, Nerve, Standing]
            shape: circle
            size: 19mm
            hint: Lower one by 1 to roll again.
      - group:
        columns: [3, 2]
        fill: true
        blocks:
          - group:
            blocks:
              - use: gifts
              - {use: question, fill: true}
              - {field: Bonds, hint: "Who would you go back for, and why?", lines: 2, fill: true}
          - group:
            blocks:
              - use: skills
              - {track: Cold, hint: "When it is full, you collapse.", boxes: 5, size: 8mm}
              - {group: Burden, blocks: [{use: burden}]}
              - {field: In your pockets, lines: 2, fill: true}
      - use: outcome
      - note: >-
          Spend **Heart** for someone you love, **Nerve** when it could kill you, and **Standing** when you give an
          order.

  sluice-keeper:
    sheet: The Sluice Keeper
    hint: You have oiled the gates for thirty years, and signed for repairs that nobody made.
    like: playbook
    with:
      look: {choice: Look, pick: 1, inline: true, options: [Tarred oilskins, A ring of keys, Eight fingers]}
      gifts:
        choice: Gifts
        pick: 2
        columns: 1
        options:
          - "**Ear to the stone.** Lay your head on the wall, and the Tide tells you where it will fail next."
          - "**Every key.** No lock of the drainage board's is shut to you, and few others are."
          - "**Let it in.** Flood one place on purpose: fill its clock, and empty two segments of every other."
          - "**Old hands.** The first time that your Cold would fill, it does not."
      skills:
        group: Skills
        frame: false
        blocks: [{rating: Haul, dots: 4, start: 1}, {rating: Mend, dots: 4, start: 2}, {rating: Row, dots: 4},
                 {rating: Sway, dots: 4}, {rating: Tend, dots: 4}]
      burden: {clock: The ledger, segments: 4, hint: "When it is full, the town learns what you signed."}
      question: {field: What did they pay you with?, lines: 2}

  eel-catcher:
    sheet: The Eel Catcher
    hint: You live on the wrong side of the wall, and the eels left three days ago.
    like: playbook
    with:
      look: {choice: Look, pick: 1, inline: true, options: [Mud to the thigh, A borrowed coat, Pale eyes]}
      gifts:
        choice: Gifts
        pick: 2
        columns: 1
        options:
          - "**Flat boat.** You and one passenger can reach any place, even one that is lost."
          - "**Read the water.** At the turn of the hour, the Tide rolls twice and you choose."
          - "**Long breath.** You can work under water for a whole scene. Mark Cold, and add a die."
          - "**Marsh kin.** Once tonight, call out the families that the town would not house. They come."
      skills:
        group: Skills
        frame: false
        blocks: [{rating: Haul, dots: 4, start: 1}, {rating: Mend, dots: 4}, {rating: Row, dots: 4, start: 2},
                 {rating: Sway, dots: 4}, {rating: Tend, dots: 4}]
      burden: {clock: The grudge, segments: 4, hint: "When it is full, you leave someone to the water."}
      question: {field: What did Saltby take from your people?, lines: 2}

  midwife:
    sheet: The Midwife
    hint: You know who sleeps in every house, and one of them is due tonight.
    like: playbook
    with:
      look: {choice: Look, pick: 1, inline: true, options: [Sleeves rolled, A black bicycle, No sleep since Sunday]}
      gifts:
        choice: Gifts
        pick: 2
        columns: 1
        options:
          - "**Head count.** Ask who is still in a place, and where they are hiding. The Tide answers truly."
          - "**Hot water and towels.** When you share a scene with someone, they clear one Cold."
          - "**I delivered you.** Nobody under thirty can refuse you to your face."
          - "**Steady.** When another player spends Heart beside you, roll a die. On 4 or more, they keep it."
      skills:
        group: Skills
        frame: false
        blocks: [{rating: Haul, dots: 4}, {rating: Mend, dots: 4}, {rating: Row, dots: 4},
                 {rating: Sway, dots: 4, start: 1}, {rating: Tend, dots: 4, start: 2}]
      burden: {clock: The labor, segments: 6, hint: "When it is full, the child comes, wherever you are."}
      question: {field: "Whose child is it, and who must not know?", lines: 2}

  alderman:
    sheet: The Alderman
    hint: You read the surveyor's report in March, and voted for the bandstand.
    like: playbook
    with:
      look: {choice: Look, pick: 1, inline: true, options: [Evening dress, The chain of office, Ruined shoes]}
      gifts:
        choice: Gifts
        pick: 2
        columns: 1
        options:
          - "**Requisition.** Name a thing that a town would have. It is yours, and its owner will remember."
          - "**A few words.** When you admit a fault before a crowd, gain 1 Standing."
          - "**The telephone.** Once tonight, somebody in the county owes you. Help arrives two hours later."
          - "**Shirtsleeves.** When you take an order from another character, you both add a die."
      skills:
        group: Skills
        frame: false
        blocks: [{rating: Haul, dots: 4}, {rating: Mend, dots: 4}, {rating: Row, dots: 4, start: 1},
                 {rating: Sway, dots: 4, start: 2}, {rating: Tend, dots: 4}]
      burden: {clock: The motor car, segments: 4, hint: "When it is full, your family leaves, with or without you."}
      question: {field: Who told you that it could wait a year?, lines: 2}

  bell-ringer:
    sheet: The Bell Ringer
    hint: You are twelve years old, you saw the crack first, and nobody believed you.
    like: playbook
    with:
      look: {choice: Look, pick: 1, inline: true, options: [A nightshirt and boots, Rope burns, A dog at heel]}
      gifts:
        choice: Gifts
        pick: 2
        columns: 1
        options:
          - "**Ring it backward.** Once tonight, sound the alarm. Everyone in one place gets out in time."
          - "**Small enough.** Culverts, coal holes and skylights are roads to you."
          - "**Under the table.** Say that you overheard a scene, and you did. You may join it."
          - "**The drowned bell.** Ask the old church under the sea one question. Mark Cold."
      skills:
        group: Skills
        frame: false
        blocks: [{rating: Haul, dots: 4, start: 1}, {rating: Mend, dots: 4, start: 1}, {rating: Row, dots: 4},
                 {rating: Sway, dots: 4}, {rating: Tend, dots: 4, start: 1}]
      burden: {clock: The other ringer, segments: 6, hint: "When it is full, you go down to meet them."}
      question: {field: "Whose voice do you hear, under the bell?", lines: 2}

  # Each row names its playbook, and fills it in.
  characters:
    sheet: Ready-made characters
    from: characters.csv
    prepare: For a quick start, use these in place of the blank playbooks.

  wall:
    sheet: The Wall
    hint: For the middle of the table. When three places are lost, so is Saltby.
    blocks:
      - track: The hour
        steps: [Ten, Eleven, Midnight, One, Two, Three]
        marks: {Ten: The gale rises, Midnight: The road floods, Three: High water}
        size: 24x11mm
      - group:
        columns: 2
        fill: true
        blocks:
          - group: The sluice house
            blocks:
              - {clock: The gates give, segments: 6, start: 2, hint: "Green oak, where the bill says iron."}
              - {field: Who is there, lines: 2, fill: true}
          - group: Chandler Street
            blocks:
              - {clock: The cellars fill, segments: 4, hint: "Forty houses, and the lowest ground in town."}
              - {field: Who is there, lines: 2, fill: true}
          - group: The infirmary
            blocks:
              - {clock: The boiler drowns, segments: 6, hint: "Eleven beds, and one narrow stair."}
              - {field: Who is there, lines: 2, fill: true}
          - group: Saint Osyth's
            blocks:
              - {clock: The tower leans, segments: 8, hint: Where everyone will run. It stands on sand.}
              - {field: Who is there, lines: 2, fill: true}
      - use: surge

  clipping:
    handout: Wall “Good for a Century”
    hint: Council sets fears at rest. Bandstand to open at Easter.
    style: clipping
    head: The Saltby Mercury
    text: |
      Residents of the lower town may sleep soundly, the Drainage Board declared on Tuesday, after an inspection of
      the sea wall that lasted the better part of a morning.

      Damp reported in the cellars of Chandler Street was put down to the season. A crack, said by a child to be wide
      enough to take an arm, could not be found by the committee, which viewed the place from the road.

      The county surveyor was unable to attend, having left the district. His report is understood to be
      satisfactory, and will be published when convenient.

      The Board then voted the remainder of the repair fund to the new bandstand, with one member abstaining.

      Anglers complain that not an eel has been taken since Saturday. Spring tides are expected on the 31st, with a
      fresh breeze from the north.

  letter:
    handout: The surveyor's letter
    size: a5
    head: The Railway Hotel, Marsh End
    prepare: The Tide keeps it hidden.
    text: |
      14th March

      To whoever keeps the sluice,

      They have my report and they will not print it, so I am leaving this where only an honest worker would look.

      The wall is hollow from the ninth post to the fourteenth. I put a ten-foot rod into it and **never touched a
      thing**. It will stand any tide but a spring tide with a north wind behind it.

      If that night comes, do not waste sandbags on the top. Open the old culvert under the church and let the sea
      have the bandstand meadow. Somebody will have to turn the wheel from below.

      I am sorry. I heard the bell too.

      The County Surveyor

  report:
    handout: Report on the sea wall
    hint: For members of the Board only.
    style: dossier
    head: Saltby Drainage Board · File 31
    stamp: Not for the minutes
    size: a5
    prepare: The Tide keeps it hidden.
    blocks:
      - grid:
        across: [Posts, Paid for, Found]
        widths: [1, 2, 2]
        cells:
          - [1 to 8, New clay core, Fair]
          - [9 to 14, New clay core, "**Nothing at all**"]
          - [Sluice, Iron gates, "Oak, painted"]
          - [Culvert, Bricked up, Open. Lately used.]
      - text: |
          The work was certified complete by the keeper, and the bill passed by a member of this Board.

          At the eleventh post I could hear water moving inside the wall at low tide, and something else, which I am
          not qualified to describe.

          I recommend that the lower town be cleared before the equinox.

          **Resolved:** that the report lie on the table.

  tents:
    tent: Name tents
    copies: per-player
    blocks:
      - field: Name
    back:
      - use: outcome

  townsfolk:
    tokens: Townsfolk
    hint: Put them on The Wall, and turn one over when it is safe.
    pieces:
      - token: Asleep
        count: 16
        shape: circle
        art: house.svg
        back: {token: Safe, icon: lighthouse, color: "#b4552d"}

format: 1
id: the-lodger
title: The Lodger
tagline: The rent is due, the sink is full, and something upstairs is awake.
authors: [Minerva McJanda]
credits: From Transmission Burst, Volume 2 © 2020 UFO Press. Unofficial play aid.
players: 2-4
tools: Dice
needs:
  - {bring: "Four d6 each, a color per player", unless: [preroll, effort-chits]}
  - Pencils and an eraser
theme: terrace
labels:
  roll-assigned: lowest die

blocks:
  jobs:
    choice: Job
    columns: 3
    pick: 1
    options: [Cashier, Data Entry, Rideshare Driver, Table Waiting, Freelance Writer, Office Temp, Teaching Assistant]
  links:
    choice: You and the player on your left
    columns: 3
    pick: 1
    options: [Lovers, Coworkers, Uni Friends, Ex-Lovers, Scene Friends, Not Friends]
  faults:
    choice: Faults
    hint: Every player ticks one.
    options:
      - No central heating
      - Mouldy cupboards
      - Draughty windows
      - Overgrown garden
      - Loud neighbours
      - Squeaky floors
      - Bad phone signal
      - Leaking roof
  signs:
    choice: Signs
    hint: Agree on what gave it away.
    pick: 1
    options:
      - Someone pacing in an empty room
      - A stranger's hair in the drain
      - Rooms that get dingier by the day
      - Mould that grows in patterns
      - Gouges in the boards and plaster
  lairs:
    choice: Its lair
    columns: 2
    options: [Attic, Shed, Basement, Cupboard]

  chill:
    group: Chill
    tag: 1+
    frame: false
    blocks:
      - text: Telly, takeaway, a can or two? Tell us how you switch off. You may pay **1 Cash** to heal **1 Burnout**.
  bond:
    group: Bond with Housemates
    tag: 2+
    frame: false
    blocks:
      - text: Two or more of you? Tell us how the evening goes; each heals **1 Burnout**. Stood up? Take **1 Burnout**.
  work:
    group: Work
    tag: 3+
    frame: false
    blocks:
      - text: Each die is a shift that pays **1 Cash**. If you worked at all today, take **1 Burnout**.
  chores:
    group: Chores
    tag: 3+
    frame: false
    blocks:
      - text: "Each die clears **1 Grime**; say how. Put two or more of your own here, and you will also take\_**1\_Burnout**."
  face:
    table: Face the Lodger
    tag: 4+
    hint: "At night, reroll every die here. Ruling: ties hit every owner."
    roll: assigned d6
    rows:
      1-2: Cut off from the rest, its owner takes **1 Horror**.
      3-4: Something odd, but nothing you could call evil.
      5-6: "Its owner learns a truth and picks: shed **1\_Horror** and **1\_Corruption**, *or* add **1\_Corruption** and heal **all Burnout**."
  research:
    group: Research the Lodger
    tag: 5+
    frame: false
    blocks:
      - text: Who sells you help? **1 Cash** buys **1 clue**. Spend it when you Face the Lodger to shed **1 extra Corruption**.

  morning:
    group: Start of the day
    icon: sunrise
    frame: false
    blocks:
      - text: Roll your unlocked dice, and Daily Drama if you use it. Add **1 Grime** per player.
  daytime:
    group: During the day
    icon: sun
    frame: false
    blocks:
      - text: Clockwise, place a die showing an action's cost or more. Left with none by Horror? Tell how you give in.
  night:
    group: End of the day
    icon: moon
    frame: false
    blocks:
      - text: "Resolve actions, cheapest first. Take dice back; locked ones drop by 1. Grime above 4: **1\_Burnout** each. If nobody Faced the Lodger: **+1\_Corruption**."

  effort:
    group: Effort
    frame: false
    blocks:
      - text: Your four dice are all the energy you have. Roll the unlocked ones each morning, then spend every die, one per turn.
  burnout:
    group: Burnout
    frame: false
    blocks:
      - text: Each Burnout **locks** your lowest unlocked die. It is not rerolled, but you still place it, and it comes back 1 lower (never below 1). Healing unlocks a die. If you already have 4 Burnout, take Horror instead.
  horror:
    group: Horror
    frame: false
    blocks:
      - text: Each Horror **costs you a die**, until you shed it. Whenever your turn comes and Horror has left you no die to spend, tell how you give in to the Lodger a little more.
  corruption:
    track: Corruption
    from: 0
    to: 8
    start: 4
    marks: {0: Banished!, 8: It has you all}
  dice:
    slots:
    count: 6
    columns: 3
    fill: true
  large-dice:
    slots:
    count: 6
    columns: 3
    size: 25mm
    fill: true
  grime:
    group: Grime
    icon: fly
    frame: false
    hint: Pile it here, without limit. Above 4 at night, everyone takes 1 Burnout.
    blocks: []

  daily-drama:
    table: Daily Drama
    hint: Optional. Roll once each morning.
    roll: d6
    rows:
      1: {title: Rent's due, text: "The house owes 4 Cash per player. Pay by tomorrow night, or all take 1 Burnout."}
      2: {title: Surprise inspection, text: "Any Grime left tonight costs each of you 1 Burnout."}
      3: {title: Something breaks, text: "Agree what. It adds 1 more Grime every morning until someone mends it, for 2 Cash and a die on Chores."}
      4: {title: Guest visiting, text: "A volunteer hosts, and says who the guest is to them. The host skips Work and Chores; their other actions count as two people's."}
      5: {title: Lazy Sunday, text: "Bond costs just 1+ today, but Work and Chores go up to 4+."}
      6: {title: Birthday, text: "A volunteer is a year older. Did they let on? Bond counts double for them today."}

  ruling-face:
    ruling: When you Face the Lodger, the lowest die decides even on a 5–6, and its owner makes the choice. If several tie for lowest, the result applies to each of their owners.
  ruling-slots:
    ruling: An action takes any number of dice.
  ruling-each-die:
    ruling: Chill and Research can be paid for once per die; Bond counts people, not dice. Clues bought tonight come too late for tonight's Facing.
  ruling-clues:
    ruling: A clue works whatever the Face dice show, as long as one of them is yours.
  ruling-no-lock:
    ruling: If Horror has taken some of your dice and the rest are all locked, you count as having 4 Burnout.
  ruling-locks:
    ruling: A die locks at the value it was placed with, even if it was rerolled to Face the Lodger. One locked by tonight's actions drops by 1 tonight. You choose which die to unlock or lose; a regained die is unlocked.

  housemates:
    list: Who
    items:
      - Whoever got home last
      - The lightest sleeper
      - Whoever has the least Cash
      - The one in the box room
      - Whoever did Chores last
      - The most burnt-out of you
      - Whoever found the house
      - The first one up
  oddities:
    list: What
    items:
      - finds a spare toothbrush, still wet
      - hears their own voice, practising
      - sees that the wallpaper is breathing
      - finds the rent, paid in teeth
      - counts one door too many
      - finds a new name on the rota
      - steps in something warm
      - finds a photo of you all asleep
      - smells low tide
      - finds six mugs of tea, all warm
      - signs for a parcel that sighs
      - hears knocking from inside the pipes
      - finds their name spelled out in mould
      - casts a second shadow
      - finds a shed skin, neatly folded
      - gets a call from their own phone
      - wakes up with no idea how they got there
      - finds a polite note about the noise
      - meets next door's cat, much changed
      - finds their lost socks, woven into a nest
  rooms:
    list: Where
    items: [In the kitchen, On the landing, In the bathroom, Under the stairs, In the cellar, By the bins, In the front room, In the attic]
  questions:
    list: Question
    items:
      - Who do you blame?
      - Why do you tell no one?
      - Whose door do you knock on?
      - Why is it almost a comfort?
      - What do you text the others?
      - How do you explain it away?

rules:
  - premise: |
      You are in your twenties, adrift in a big city, and splitting the rent on a tired Edwardian terrace. It has one
      more occupant than the lease allows. Nobody has quite seen it, but it is settling in, and the house is coming
      round to its way of thinking. Hold down a job, keep the place clean, stay friends, and find the strength to get
      the thing out.
  - text: |
      ## Moving in
      Each of you plays a resident, and you win or lose together. Take a resident sheet, four dice that you can tell
      from everyone else's, and **1 Cash**. Cash stands for how well you are getting by; pass it around whenever both
      sides agree. Choose a job, and what ties you to the player on your left.
  - use: jobs
  - use: links
  - text: Then fill in the house sheet together. What is the matter with the place, and where has the Lodger settled?
  - use: faults
  - use: signs
  - use: lairs
  - note: "**No dice tonight.** Your four Effort chits stand in for them. Each morning, one entry of the booklet *The Rent Book* gives everyone's rolls."
    seeded: true
  - text: |
      ## Winning and losing
      **Corruption** measures the Lodger's hold, and begins at 4. Bring it to 0 and the thing is banished. Let it
      reach 8 and the house is the Lodger's; nobody hears from you again. Play day after day until one or the other.
  - use: corruption
  - text: |
      ## A day
      Every action has a **cost**: the least that a die must show to go there. On your turn, place one die on one
      action. Anyone may start, and turns go round until all dice are placed. You may return to an action as often
      as you like. **Grime** is the mess that builds up meanwhile.
  - use: ruling-slots
  - use: morning
  - use: daytime
  - use: night
  - use: effort
  - use: burnout
  - use: horror
  - use: ruling-no-lock
  - use: ruling-locks
  - text: "## The six actions"
  - use: chill
  - use: bond
  - use: work
  - use: chores
  - use: face
    hint: Only this drives the Lodger out. At night, reroll every die here, and read the lowest.
  - use: ruling-face
  - use: research
  - use: ruling-clues
  - use: ruling-each-die
  - use: daily-drama

materials:
  board:
    board: The Lodger
    hint: "Get Corruption to 0 before it gets to 8. Ruling: a full room still takes more dice."
    fit: true
    theme: &board-theme
      size: 9.5pt
      heading-scale: 1.25
      margin: 8mm
      masthead-height: 20mm
      title-size: 38pt
      ornament: {masthead: sky.svg.tera}
    blocks:
      - figure:
        file: house.svg.tera
        alt: A terraced house cut open, with an action in each room and a many-eyed thing in the attic.
        fill: true
        blocks:
          - {use: dice, at: [61, 6, 28.4, 18.7]}
          - {use: dice, at: [3.5, 35, 28.4, 17.4]}
          - {use: dice, at: [35.8, 35, 28.4, 17.4]}
          - {use: dice, at: [68.1, 35, 28.4, 17.4]}
          - {use: dice, at: [5.8, 61.2, 28.4, 17.4]}
          - {use: dice, at: [62.9, 61.2, 28.4, 17.4]}
          - {use: face, at: [12.6, 5.5, 39, 19]}
          - {use: work, at: [3.5, 27.2, 28.4, 8.6]}
          - {use: chores, at: [35.5, 27.2, 29, 8.6]}
          - {use: research, at: [67.8, 27.2, 29, 8.6]}
          - {use: chill, at: [3.5, 55, 38.8, 6.6]}
          - {use: bond, at: [57.7, 55, 38.8, 6.6]}
          - {use: corruption, at: [3.5, 81.2, 64.6, 10.3]}
          - {use: grime, at: [72, 81.2, 22.5, 10.3]}
          - {use: morning, at: [0, 92.5, 24, 7.5]}
          - {use: daytime, at: [27, 92.5, 27, 7.5]}
          - {use: night, at: [57, 92.5, 43, 7.5]}

  resident:
    sheet: Resident
    hint: Your name is on the lease. For now.
    copies: per-player
    prefill: true
    fit: true
    blocks:
      - group:
        columns: [48mm, 1]
        blocks:
          - figure:
            file: frame.svg.tera
            alt: An empty picture frame, for your portrait.
            height: 58mm
          - group:
            blocks:
              - group:
                columns: [3, 1.3]
                blocks:
                  - field: Name
                  - field: Player no.
              - use: jobs
              - use: links
              - field: Their name
      - group:
        columns: [98mm, 1]
        blocks:
          - figure:
            file: shelves.svg.tera
            alt: Three shelves for your dice, with a pot plant that goes from healthy to monstrous.
            height: 64mm
            blocks:
              - {slots: , count: 4, captions: [Ready, Ready, Ready, Ready], fill: true, at: [19, 0, 78.6, 29.5]}
              - {slots: , count: 4, captions: [Locked, Locked, Locked, Locked], fill: true, at: [19, 33.3, 78.6, 29.5]}
              - {slots: , count: 4, captions: [Lost, Lost, Lost, Lost], fill: true, at: [19, 66.6, 78.6, 29.5]}
          - group:
            gap: 3mm
            blocks:
              - {use: effort, height: 23mm}
              - {use: burnout, height: 27mm}
              - {use: horror, height: 26mm}
      - group:
        columns: [1, 1]
        fill: true
        blocks:
          - grid: Dice record
            hint: Pencil in locked values before you place the dice.
            seeded: false
            across: [A, B, C, D]
            down: [Locked at, Lost]
            align: center
            fill: true
          - grid: Dice record
            hint: Copy each morning's dice here, one for each of your chits. A locked die keeps its value.
            seeded: true
            across: [A, B, C, D]
            down: [Today, Locked at, Lost]
            align: center
            fill: true
          - group:
            columns: 2
            fill: true
            blocks:
              - {area: Cash, icon: two-coins, hint: Start with 1. Share freely., frame: true, fill: true}
              - {area: Clues, icon: magnifying-glass, hint: Bought by Research., frame: true, fill: true}
      - field: What you have seen, and told no one
        lines: 2
        fill: 0.8

  house:
    sheet: The House
    hint: "To let: Edwardian terrace, full of character. Shared occupancy."
    fit: true
    blocks:
      - group:
        columns: [64mm, 1]
        blocks:
          - figure:
            file: street.svg.tera
            alt: The front of the house in outline, to draw its faults on.
            height: 74mm
          - group:
            blocks:
              - field: Address
              - group:
                columns: [1, 1.45]
                gap: 5mm
                blocks:
                  - use: faults
                  - group:
                    gap: 4mm
                    blocks:
                      - use: signs
                      - use: lairs
              - field: What is broken
      - grid: Day log
        across: [Drama, "What happened, and what is owed", Grime, Corruption]
        widths: [16mm, 1, 15mm, 22mm]
        corner: Day
        down: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14"]
        align: center
        fill: true

  reference:
    sheet: House Rules
    hint: Banish it at 0 Corruption. Vanish at 8. You begin at 4, with 1 Cash each.
    zine: false
    fit: true
    theme: {size: 10pt}
    blocks:
      - group:
        frame: true
        columns: [1, 1.1, 1.6]
        blocks: [use: morning, use: daytime, use: night]
      - group:
        columns: [1, 1.05]
        blocks:
          - group:
            gap: 3mm
            blocks: [use: chill, use: bond, use: work, use: chores, use: face, use: research]
          - group:
            gap: 3mm
            blocks: [use: burnout, use: horror, use: daily-drama]
      - group:
        columns: 2
        gap: 3mm
        blocks: [use: ruling-face, use: ruling-locks, use: ruling-clues, use: ruling-no-lock, use: ruling-each-die, use: ruling-slots]

  tokens:
    tokens: Tokens
    pieces:
      - {token: Cash, count: 6 per-player, shape: circle, icon: two-coins, size: 19mm, color: "#84502f", hint: One each to start. Rent takes 4 per player.}
      - {token: Grime, count: 7 per-player, shape: square, icon: fly, size: 17mm, hint: "One per player each morning. If you run out, use anything to hand."}
      - {token: Clue, count: 2 per-player, shape: hexagon, icon: magnifying-glass, size: 21mm, color: "#35606a", hint: Bought by Research.}
      - {token: Corruption, count: 1, shape: circle, icon: curled-tentacle, size: 22mm, hint: Starts on 4.}

  effort-chits:
    tokens: Effort Chits
    hint: For play without dice. 2A is the first die in player 2's dice record.
    theme: {size: 13pt}
    stand-in: true
    pieces:
      - {token: "{n}A", seats: true, count: 1, size: 16mm, hint: Each player's first die.}
      - {token: "{n}B", seats: true, count: 1, size: 16mm, hint: Each player's second die.}
      - {token: "{n}C", seats: true, count: 1, size: 16mm, hint: Each player's third die.}
      - {token: "{n}D", seats: true, count: 1, size: 16mm, hint: Each player's fourth die.}

  preroll:
    preroll: The Rent Book
    hint: One entry is one day. Place Effort chits instead of dice.
    columns: 2
    theme: {size: 9.5pt}
    sequences:
      - sequence: Days
        hint: >-
          Each morning, copy your row to A, B, C and D on your sheet; a locked or lost die ignores its new value.
          Look up the Face dice only at night, once every chit is placed: read one for each of your chits there, from the left.
        count: 14
        parts:
          - {title: Drama, from: daily-drama}
          - {title: "Player {n}", dice: 4d6, per-player: true}
        apart:
          title: Face dice
          parts:
            - {title: "Player {n}", dice: 4d6, per-player: true}

  prompts:
    deck: Bumps in the Night
    hint: Optional, and not in the original game. Draw one when a scene needs a start.
    pack: false
    back: Bumps in the Night
    count: 18
    pattern:
      title: "{rooms}"
      icon: curled-tentacle
      text: "**{housemates}** {oddities}."
      footer: "{questions}"

  large-board:
    board: The Lodger
    hint: "Get Corruption to 0 before it gets to 8. Ruling: a full room still takes more dice."
    prepare: Optional. The same board at A3, with room for larger dice.
    size: a3
    pack: false
    fit: true
    theme: *board-theme
    blocks:
      - figure:
        file: house.svg.tera
        alt: A terraced house cut open, with an action in each room and a many-eyed thing in the attic.
        fill: true
        blocks:
          - {use: large-dice, at: [61, 6, 28.4, 18.7]}
          - {use: large-dice, at: [3.5, 35, 28.4, 17.4]}
          - {use: large-dice, at: [35.8, 35, 28.4, 17.4]}
          - {use: large-dice, at: [68.1, 35, 28.4, 17.4]}
          - {use: large-dice, at: [5.8, 61.2, 28.4, 17.4]}
          - {use: large-dice, at: [62.9, 61.2, 28.4, 17.4]}
          - {use: face, at: [12.6, 5.5, 39, 19]}
          - {use: work, at: [3.5, 27.2, 28.4, 8.6]}
          - {use: chores, at: [35.5, 27.2, 29, 8.6]}
          - {use: research, at: [67.8, 27.2, 29, 8.6]}
          - {use: chill, at: [3.5, 55, 38.8, 6.6]}
          - {use: bond, at: [57.7, 55, 38.8, 6.6]}
          - {use: corruption, at: [3.5, 81.2, 64.6, 10.3]}
          - {use: grime, at: [72, 81.2, 22.5, 10.3]}
          - {use: morning, at: [0, 92.5, 24, 7.5]}
          - {use: daytime, at: [27, 92.5, 27, 7.5]}
          - {use: night, at: [57, 92.5, 43, 7.5]}

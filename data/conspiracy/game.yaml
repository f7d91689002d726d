format: 1
id: conspiracy
title: Conspiracy
tagline: Ten scenes, five cards, and nobody walks away clean.
authors: [Esteban Manchado Velázquez]
credits: Designed for the NO DICE jam. Unofficial play aid.
players: 1-5
tools: Cards
needs:
  - {bring: A deck of cards without jokers, unless: preroll}
  - A pencil
theme: case-file

blocks:
  challenge:
    table: Challenge
    roll: rank
    rows:
      J-K: {title: Full success, text: No catch., points: 2}
      6-10: {title: Partial success, text: Add a complication., points: 1}
      2-5: {title: Failure, text: Add a complication., points: 0}
      A: {title: The mole, text: "The active player's character turns traitor. Solo, or with a mole already: failure.", points: 0}
  endings:
    table: Endings
    roll: total
    sum: {of: challenge, draws: 5}
    odds: true
    rows: &endings
      0-2: You live with failure, perhaps in their pay.
      3: You die trying. It goes on without you.
      4-5: The Head falls. The conspiracy carries on.
      6: The conspiracy is broken. The Head walks free.
      7+: Both fall, and it costs you your freedom, job, marriage or good name.
  mole-ruling:
    ruling: The ace that makes a mole scores no points.
  safety:
    note: "**Before you open the file,** agree on a safety tool: an X-Card, lines and veils, Script Change, or your own."

  thread:
    figure:
    file: thread.svg.tera
    alt: A pin with red string, leading down the page.

  scene-notes:
    field:
    height: 21mm
    fill: true

  who:
    list: Who
    inline: true
    items: [Intellectuals, Scientists, Ethnic group, Government, Bankers, Cultists, Aliens]
  goal:
    list: Goal
    inline: true
    items: [Power, A group destroyed, Profit, Survival]
  methods:
    list: Methods
    inline: true
    items: [Murder, Mass destruction, Sacrifices, Kidnapping, Human trials, Tainted food or water, Cover-up, Blackmail, Wars]
  name:
    list: Name
    inline: true
    items: ["The ____ Society, Clan, Fund, Club or Brotherhood", "The Order of ____", "Project ____"]
  structure:
    list: Structure
    inline: true
    items: [Secret society, Crime confederation, Rogue wing of a mighty and well-meaning body]
  head:
    list: The Head
    inline: true
    items: [Analytical, Manipulative, Charming, Urbane, Imposing, Violent, "A true believer?"]

  scenes:
    grid: The ten scenes
    corner: Scene
    across: [What it is for, Uncover, Card]
    widths: [2.2, 1, 14mm]
    down: [1 Seed of conflict, 2 Inciting incident, 3 First threshold, 4 Commitment, 5–7 Investigation, 8 Defeat, 9 Final battle, 10 Epilogue]
    cells:
      - ["Months or years earlier, the plot is set in motion.", Who or Goal, "–"]
      - ["Create the protagonists. They see something that does not add up.", Methods, "–"]
      - ["Somebody pushes back. Success only means getting clear.", "–", "<:card>"]
      - ["They are in too deep to turn around.", "–", "–"]
      - ["Three scenes of digging. Success is a paper, a witness, a place or a money trail.", "Name, Structure, The Head: one each", "<:card> ×3"]
      - ["The conspiracy's agents crush them.", "–", "–"]
      - ["They face The Head. On a success their plan mostly holds; let the final score set the tone.", "Who or Goal: the one left", "<:card>"]
      - ["Weeks or years on, tell the ending that your points have bought.", "–", "–"]
  turn:
    list: Running a scene
    numbered: true
    columns: 1
    items:
      - "**Pitch it.** The active player says what the scene is about."
      - "**Uncover** its facet, if it has one. Everyone must agree on it."
      - "**Set it.** The active player picks the place and who is there."
      - "**Draw** its card, if it has one, and score it, before anyone acts."
      - "**Play it** toward that result. The active player steers and voices the extras; the rest react as their protagonists."
      - "**Pass** the next scene to the next player."
  terms:
    text: |
      A **success** gets the protagonists what they came for.

      A **complication** spoils part of the plan, raises the
      stakes or strengthens the enemy.

      The **mole** serves the conspiracy while posing as a friend: every player
      knows, but their characters need not.
  pressure-points:
    list: Pressure points
    items:
      - A crime you never paid for
      - Family before anyone else
      - A secret grudge against another protagonist
      - A costly habit
      - An illness that could return
      - A phobia, or an old trauma
      - Something to prove

  exhibit:
    list: Exhibits
    items: [A burnt ledger, A wiretap reel, A locker key, A dead man's diary, A cropped photo, A second autopsy, A guest list, A wire transfer, A forged badge, A pulled article, A marked map, A last voicemail]
  suspect:
    list: Suspects
    items: [A senator, A coroner, A banker, A professor, A preacher, A general, Your editor, An astronomer, A dead spy]
  place:
    list: Places
    items: [in a parking garage, under a motel mattress, in a sealed archive, in your own desk, at a funeral, on the night train, in a closed hospital wing, at an embassy party, in a wrecked car]
  catch:
    list: Catches
    items: [It was planted., You were followed., A bystander pays for it., It names one of you., Half of it is in code., Your source goes silent., It is gone by morning.]

rules:
  - premise: |
      Somebody is running things from behind a curtain, and you have noticed. You are the few who keep asking
      questions after being told to stop. Not even we, the players, know the truth yet: we will invent it piece by
      piece as you uncover it. One of you may turn out to be theirs. You might bring the whole thing down, but nobody
      walks away clean.
  - text: |
      ## The brief
      Together you tell a thriller in **ten scenes**, with no GM, while five cards settle how badly it ends. Put the
      story sheet where all can reach it, and take turns as the **active player**, one scene each. The scenes run in
      a fixed order, but you may swap the first two if you would rather meet your heroes before their enemy.
  - text: Shuffle a deck of 52 cards, and begin with scene 1.
    seeded: false
  - note: "**No cards tonight.** Pick one story in the booklet *Sealed orders*, and begin with scene 1. Whenever a scene calls for a card, read that story's next entry."
    seeded: true
  - use: safety
  - text: |
      ## The protagonists
      During the Inciting incident, each player creates one. Give yours a **name**, a **description** (a word for
      looks and a word for temperament will do) and one or two **wants and fears**. Do not fuss over which is which.
      They are there to get you into trouble, to muddy your motives and to set you against each other.
  - use: pressure-points
  - text: |
      ## The six facets
      The conspiracy is **Who** is behind it, their **Goal**, their **Methods**, their **Name**, their **Structure**,
      and **The Head** who leads them, perhaps for private reasons. When a scene uncovers a facet, agree on it as a
      group and write it down. Each is uncovered once only. The story sheet has suggestions, which you may ignore.

      The protagonists usually learn a facet when the players do, though a complication may leave them holding a
      truth that they cannot read yet.
  - use: turn
  - use: challenge
    handout: true
    hint: Scenes 3, 5, 6, 7 and 9 call for a card. Add its victory points to the group's total.
  - use: terms
  - use: mole-ruling
  - text: |
      When an investigation fails, the clue slips away or makes no sense. Note such loose ends: brought back later,
      they will look as if you had planned them.
  - text: |
      ## The ten scenes
      1. **Seed of conflict.** Months or years earlier, the plot is set in motion. Uncover Who or Goal.
      2. **Inciting incident.** Create the protagonists, who see something that does not add up. Uncover Methods.
      3. **First threshold.** <:card> Somebody pushes back. Success only means getting clear.
      4. **Commitment.** They are in too deep to turn around.
      5. **Investigation.** <:card> They dig for a paper, a witness, a place or a money trail. Uncover Name, Structure
         or The Head.
      6. **Investigation.** <:card> Uncover another of those three.
      7. **Investigation.** <:card> Uncover the last of them.
      8. **Defeat.** The conspiracy's agents crush them.
      9. **Final battle.** <:card> They face The Head. Uncover Who or Goal, whichever is left, and let the final score
         set the tone.
      10. **Epilogue.** Weeks or years have passed.
  - text: |
      ## The end
      The tenth scene is the Epilogue. Add up the group's **victory points**, find the ending that they have bought,
      and tell what becomes of the protagonists and of the conspiracy.
  - use: endings
    hint: None of these is happy.

materials:
  story-sheet:
    sheet: Story sheet
    hint: "First agree on a safety tool: an X-Card, lines and veils, Script Change, or your own."
    fit: true
    # A narrow face for the prompts leaves the page to the players' own writing.
    theme:
      fonts: {body: Barlow Semi Condensed}
      size: 10pt
      heading: leader
      heading-scale: 1.05
      masthead-height: 18mm
      title-size: 22pt
      margin: 10.5mm
    blocks:
      - grid: The protagonists
        across: [Name, Description, Wants and fears]
        widths: [2, 3, 4]
        down: ["1", "2", "3", "4", "5"]
        align: center
        fill: 0.8
      - figure:
        file: board.svg.tera
        alt: Six index cards on a pinboard, tied by red string to a photograph of a faceless figure.
        fill: true
        height: 116mm
        blocks:
          - group:
            at: [2.2, 3.4, 36.6, 28.6]
            gap: 0.5mm
            blocks: [{use: who, small: true, ticks: Scene 1 or 9}, {field: , lines: 2, fill: true}]
          - group:
            at: [2.2, 35.9, 36.6, 28.6]
            gap: 0.5mm
            blocks: [{use: goal, small: true, ticks: Scene 1 or 9}, {field: , lines: 2, fill: true}]
          - group:
            at: [2.2, 68.4, 36.6, 28.6]
            gap: 0.5mm
            blocks: [{use: methods, small: true, ticks: Scene 2}, {field: , lines: 2, fill: true}]
          - group:
            at: [61.2, 3.4, 36.6, 28.6]
            gap: 0.5mm
            blocks: [{use: name, small: true, ticks: Scenes 5–7}, {field: , lines: 2, fill: true}]
          - group:
            at: [61.2, 35.9, 36.6, 28.6]
            gap: 0.5mm
            blocks: [{use: structure, small: true, ticks: Scenes 5–7}, {field: , lines: 2, fill: true}]
          - group:
            at: [61.2, 68.4, 36.6, 28.6]
            gap: 0.5mm
            blocks: [{use: head, small: true, ticks: Scenes 5–7}, {field: , lines: 2, fill: true}]
      - group:
        columns: [1, 91mm]
        blocks:
          - use: challenge
          - group:
            gap: 1.2mm
            blocks:
              - track: Victory points
                from: 0
                to: 10
                size: 6.7mm
              - grid:
                corner: Scene
                across: ["3", "5", "6", "7", "9"]
                down: [Card]
                align: center
              - field: The mole is
              - use: mole-ruling
      - page: The ten scenes
      - group:
        columns: [1.2, 5mm, 1]
        gap: 0.5mm
        blocks:
          - group: 1. Seed of conflict
            frame: false
            ticks: Facet
            blocks:
              - text: |
                  **Long before, it begins. Uncover Who or Goal.** A meeting after hours / A message arrives / A fortune is lost.
                  *You may swap this scene with the next.*
          - use: thread
          - use: scene-notes
          - group: 2. Inciting incident
            frame: false
            ticks: Facet
            blocks:
              - text: |
                  **Create the protagonists. Uncover Methods.** A murder / A disappearance / A damning document /
                  A cryptic note / You see what you should not
          - use: thread
          - use: scene-notes
          - group: 3. First threshold
            frame: false
            ticks: Card
            blocks:
              - text: |
                  **Someone pushes back.** Men in black / Odd accidents / Your boss is leaned on.
                  **Success:** you get clear, and no more.
                  **Complications:** You fall out / Evidence vanishes / An eerie caller / People doubt your sanity
          - use: thread
          - use: scene-notes
          - group: 4. Commitment
            frame: false
            blocks:
              - text: |
                  **There is no way back.** You fall out / Conscience / A loved one is threatened /
                  All backing is withdrawn / You were seen at a crime scene
          - use: thread
          - use: scene-notes
          - group: 5. Investigation
            frame: false
            ticks: [Facet, Card]
            blocks:
              - text: |
                  **Dig, three times. Uncover Name, Structure and The Head, one in each scene, in any order.**
                  A nameless informant / A document / Old headlines
          - use: thread
          - use: scene-notes
          - group: 6. Investigation
            frame: false
            ticks: [Facet, Card]
            blocks:
              - text: |
                  **More leads, for all three:** A defector / A crime scene / Their hidden site / A wiretap.
                  **Success:** a paper, a witness, a place, a money trail.
          - use: thread
          - use: scene-notes
          - group: 7. Investigation
            frame: false
            ticks: [Facet, Card]
            blocks:
              - text: |
                  **Complications, for all three:** You fall out / An innocent dies / The clue makes no sense /
                  It was planted / You lose a weapon or a contact / You leave tracks
          - use: thread
          - use: scene-notes
          - group: 8. Defeat
            frame: false
            blocks:
              - text: |
                  **You hit rock bottom.** Your quarrels become blackmail / Beaten and left for dead /
                  Framed and jailed / The evidence burns / Allies gone or dead
          - use: thread
          - use: scene-notes
          - group: 9. Final battle
            frame: false
            ticks: [Facet, Card]
            blocks:
              - text: |
                  **Face The Head. Uncover Who or Goal, whichever is left.** A deserter helps /
                  Your defeat won you an ally / You lay bait. **Success:** the plan mostly holds.
                  **Complications:** You fall out / An innocent dies / You betray a principle
          - use: thread
          - use: scene-notes
          - {table: 10. Epilogue, roll: total, rows: *endings, small: true}
          - use: thread
          - use: scene-notes

  protagonist:
    sheet: Protagonist
    hint: Subject is asking questions. Keep watching.
    copies: per-player
    fit: true
    blocks:
      - group:
        columns: [58mm, 1]
        blocks:
          - figure:
            file: mugshot.svg.tera
            alt: A blank photograph with a height chart, to draw a portrait on.
            height: 58mm
          - group: Subject
            frame: false
            blocks:
              - field: Name
              - field: Played by
              - field: Looks
              - field: Temperament
              - field: Occupation
              - field: Last seen
              - field: Known habits
      - group:
        columns: [58mm, 1]
        blocks:
          - {use: pressure-points, small: true}
          - field: Wants and fears
            hint: Two if you can, one if you must. What could they use against you?
            lines: 4
      - group:
        columns: [1, 1]
        fill: true
        blocks:
          - group:
            blocks:
              - use: turn
                small: true
              - group: Loyalty
                ticks: I am the mole
                blocks:
                  - field: What they have on me
                    lines: 1
                    fill: true
          - group:
            blocks:
              - grid: Known associates
                across: [Name, What lies between us]
                widths: [2, 3]
                lines: 4
              - field: Loose ends
                hint: Clues not yet explained. Tick one when it comes back.
                checks: true
                lines: 3
                fill: true
      - field: File closed
        hint: What became of the subject.
        lines: 2

  reference:
    sheet: Field manual
    hint: Take a scene each, in turn.
    zine: false
    fit: true
    blocks:
      - use: scenes
        hint: Scenes 1 and 2 may swap. Each facet is uncovered once.
        fill: true
      - group:
        columns: 2
        blocks:
          - use: turn
          - group:
            blocks:
              - use: challenge
              - use: mole-ruling
      - group:
        columns: [1, 1.35]
        blocks:
          - group: Terms
            blocks: [{use: terms}]
          - use: endings
      - use: safety

  leads:
    deck: Leads (optional)
    hint: Stuck for a scene or a facet? Turn one over and keep what fits.
    pack: false
    size: poker
    back: Leads
    count: 27
    pattern:
      title: "{exhibit}"
      subtitle: "Found {place}"
      icon: magnifying-glass
      color: "#b3201b"
      text: "**Names:** {suspect}\n**Goal:** {goal}\n**Method:** {methods}"
      footer: "{catch}"

  preroll:
    preroll: Sealed orders
    hint: Read one entry when a scene calls for a card, after its facet is settled. Note the card on the story sheet.
    sequences:
      - sequence: Challenges
        brief: true
        hint: Each story is five cards from a fresh shuffle, for scenes 3, 5, 6, 7 and 9. Tick a story when you begin it.
        runs: 3
        run: Story {n}
        count: 5
        parts:
          - from: challenge

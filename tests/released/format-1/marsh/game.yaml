format: 1
title: Marsh
players: 2-4
labels: {pick: "choose exactly {n}"}
needs: [{bring: Tarot cards, unless: [nights]}]
theme:
  fonts: {hand: Special Elite}
  ornament: {card-foot: none}
blocks:
  who: {list: People, items: who.txt}
  beast: {list: Beasts, items: beasts.csv}
  suit:
    list: Suits
    items:
      - {text: Blood, color: crimson, icon: hearts, weight: 2}
      - {text: Night, color: navy, icon: spades}
  bete: {list: Bêtes, items: [{text: le loup, gender: m}, {text: la louve, gender: f}]}
  teinte: {list: Teintes, items: [{m: gris, f: grise}, {m: blanc, f: blanche}]}
  verb: {list: Verbs, items: [cry, stop, play]}
  deed:
    list: Deeds
    items:
      - hides {a} {empty|stolen|} {beast}
      - owes {who 2.a} {2-5.words} {beast.plural}
      - "{verb.ed} at {beast.new.a}, and {verb.s} still"
      - "{set pay={2d6}}asks for {pay} {\"coin\".counted}, and keeps {pay}{unset pay}"
  ship:
    table: Ship
    roll: d20
    rows: [{text: Trawler, weight: 12}, {text: Ferry, weight: 7}, Ghost ship]
  stranger:
    table: Stranger
    results: [Name, Job]
    apart: true
    rows: [[Ada, smith], [Bram, spy], [Cass, cook], [Dov, priest]]
  skill:
    table: Skill
    roll: 4d6kh3
    odds-for: [3d6, 4d6 lowest 3]
    rows: {3-9: You stumble., 10-18: You prevail.}
  fate: {table: Fate, roll: 4dF, overlaps: true, rows: {-4-0: Against you., 0-4: Toward you.}}
  loot: {table: Loot, rows: marsh.xlsx, worksheet: Loot}
  hoard: {table: Hoard, roll: total, sum: {of: loot, draws: 2}, rows: {0-3: Meager., 4-10: Splendid.}}
  omen:
    table: Omen
    rows: ["{beast.a.capital} calls.", Silence., Thunder., {title: Roll twice, text: "{omen 2} + {omen 3}"}]
rules: [use: ship, use: stranger, use: skill, use: fate, use: loot, use: hoard, use: omen]
materials:
  wader:
    sheet: Wader
    orientation: landscape
    prefill: true
    blocks:
      - {group: Outfit, gap: 4mm, blocks: [{choice: Boots, pick: 1, options: [Leaking, Borrowed, Stilts]}]}
  rumors:
    deck: Rumors
    pattern: "{who.a.capital} {deed}."
    count: 12
    even: true
  signs:
    deck: Signs
    count: 8
    repeats: true
    pattern:
      - {title: "{suit.upper}", color: "{suit.color}", icon: "{suit.icon}", text: "{beast.plural.headline}", weight: 2}
      - {text: "{bete.capital} {teinte.{bete.gender}}.", cost: "{1-3}", type: "{stranger.job}", flavor: "{3d6*10}"}
  oaths:
    deck: Oaths
    pattern: "{who.first-s.replace(o,0).lower} {\"{\"}{verb}"
    count: up to 5
  creatures:
    deck: Creatures
    cards:
      - title: Heron
        type: Wading bird
        cost: 2
        stats: {Attack: 3}
        paragraphs: {Hunting: Stands perfectly still.}
        flavor: Patience pays.
      - {title: Lantern, layout: oracle, text: Somebody is waiting.}
  gear:
    deck: Gear
    cards: marsh.xlsx
    worksheet: Gear
    columns: {text: Does, stat: [Wood, Stone]}
    all-columns: true
    pack: false
  spares: {deck: Spares, stand-in: true, cards: [Instead of dice]}
  nights:
    preroll: Nights
    sequences:
      - {sequence: Omens, count: 4, brief: true, fixed: true, parts: [{from: omen}, {title: Card, draw: tarot}]}

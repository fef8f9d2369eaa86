name: Bull Ring
briefing: >
  The cruiser's hydrogen bore can gut any ship here with one shot, but it fires only ahead, and the cruiser turns
  like a barge. Heavy ships move first: watch where its bow ends up, and be somewhere else.
round_limit: 25
map:
  radius: 20
  terrain:
    - {type: asteroid, at: [0, 4]}
    - {type: asteroid, at: [1, -5]}
sides:
  - name: Matadors
    ships:
      - {design: halberd, name: Espada, at: [-10, 5], heading: NE, speed: 3}
      - {design: onager, name: Picador, at: [-9, 11], heading: NE, speed: 3}
      - {design: sabot, name: Capote, at: [-9, -1], heading: SE, speed: 3}
      - {design: sabot, name: Muleta, at: [-7, -4], heading: SE, speed: 3}
  - name: Bull
    ships:
      - {design: trebuchet, name: Minotaur, at: [8, -4], heading: SW, speed: 1, crew: green, officers: []}

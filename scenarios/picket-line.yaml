name: Picket Line
briefing: >
  Two matched pickets, a destroyer and a corvette each, meet in a belt of asteroids.
  The rocks block fire, so whoever moves last can choose who sees whom. An even fight for two players.
round_limit: 30
map:
  radius: 20
  terrain:
    - {type: asteroid, at: [0, 0]}
    - {type: asteroid, at: [1, -3]}
    - {type: asteroid, at: [-1, 3]}
    - {type: asteroid, at: [-2, -2]}
    - {type: asteroid, at: [2, 2]}
sides:
  - name: Blue
    ships:
      - {design: lantern, name: Aster, at: [-9, 4], heading: SE, speed: 2}
      - {design: kestrel, name: Bryony, at: [-9, 7], heading: NE, speed: 2}
  - name: Orange
    ships:
      - {design: lantern, name: Thorn, at: [9, -4], heading: NW, speed: 2}
      - {design: kestrel, name: Nettle, at: [9, -7], heading: SW, speed: 2}

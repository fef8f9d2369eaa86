name: Belt
briefing: Shielded Energy Age ships among asteroids.
map:
  radius: 24
  terrain:
    - {type: asteroid, at: [0, 0]}
    - {type: asteroid, at: [1, -3]}
    - {type: asteroid, at: [-1, 3]}
    - {type: asteroid, at: [-3, -1]}
    - {type: asteroid, at: [3, 1]}
sides:
  - name: West
    ships:
      - {design: resolute, at: [-11, 5], heading: SE, speed: 2}
      - {design: buckler, at: [-11, 3], heading: SE, speed: 2}
      - {design: sylph, at: [-11, 7], heading: NE, speed: 2}
  - name: East
    ships:
      - {design: resolute, at: [11, -5], heading: NW, speed: 2}
      - {design: buckler, at: [11, -3], heading: NW, speed: 2}
      - {design: sylph, at: [11, -7], heading: SW, speed: 2}

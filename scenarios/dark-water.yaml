name: Dark Water
briefing: >
  Sensors are in play: every ship is on the map, but none can be fired on until it is tracked, and the state of the
  enemy's systems is unknown. Two cloaked minelayers wait behind the planet with four bombers. Half of their markers
  are dummies.
rules: {sensors: true}
round_limit: 30
map:
  radius: 18
  terrain:
    - {type: planet, size: small, at: [2, -1]}
    - {type: debris, at: [3, 5], radius: 1}
sides:
  - name: Sweepers
    ships:
      - {design: bastion, name: Steadfast, at: [-13, 6], heading: SE, speed: 2}
      - {design: harrier, name: Beacon, at: [-11, 2], heading: SE, speed: 2}
  - name: Lurkers
    ships:
      - {design: wraith, name: Hush, at: [8, -7], heading: SW, speed: 2, crew: veteran}
      - {design: wraith, name: Murk, at: [8, -1], heading: NW, speed: 2, crew: veteran}
      - {design: shrike, name: Pike, at: [11, -6], heading: SW, speed: 2, crew: veteran}
      - {design: shrike, name: Eel, at: [12, -6], heading: NW, speed: 2, crew: veteran}
      - {design: shrike, name: Gar, at: [11, -4], heading: NW, speed: 2, crew: veteran}
      - {design: shrike, name: Ling, at: [12, -5], heading: SW, speed: 2, crew: veteran}

name: Claim Jumpers
briefing: >
  The Fusion Age: rail guns, slow torches, and two rocks worth more than both fleets. Whoever sits alone by
  either one for three rounds takes the pair. Gunboats are too small to count.
round_limit: 25
map:
  radius: 18
  terrain:
    - {type: asteroid, at: [0, -5]}
    - {type: asteroid, at: [0, 5]}
    - {type: debris, at: [0, 0], radius: 1}
sides:
  - name: Miners
    objectives:
      - {type: hold, at: [0, -5], radius: 2, rounds: 3}
      - {type: hold, at: [0, 5], radius: 2, rounds: 3}
    ships:
      - {design: sabot, name: Pickaxe, at: [-10, 3], heading: NE, speed: 2}
      - {design: sabot, name: Mattock, at: [-10, 7], heading: SE, speed: 2}
      - {design: sabot, name: Maul, at: [-11, 5], heading: NE, speed: 2}
      - {design: dirk, name: Chisel, at: [-11, 8], heading: SE, speed: 2}
      - {design: dray, name: Mother Lode, at: [-8, 6], heading: SE, speed: 2}
  - name: Combine
    objectives:
      - {type: hold, at: [0, -5], radius: 2, rounds: 3}
      - {type: hold, at: [0, 5], radius: 2, rounds: 3}
    ships:
      - {design: halberd, name: Injunction, at: [10, -3], heading: SW, speed: 2}
      - {design: onager, name: Summons, at: [10, -7], heading: NW, speed: 2}
      - {design: dirk, name: Lien, at: [11, -5], heading: SW, speed: 2}
      - {design: dirk, name: Writ, at: [11, -8], heading: NW, speed: 2}

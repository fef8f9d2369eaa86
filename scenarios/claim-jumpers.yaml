name: Claim Jumpers
briefing: >
  The Fusion Age: rail guns, slow torches, and a rock worth more than both fleets. The law gives it to whoever sits
  within two hexes of it, alone, for three rounds running. Gunboats are too small to count. Arrive fast, and you will
  sail straight past.
round_limit: 20
map:
  radius: 18
  terrain:
    - {type: asteroid, at: [0, 0]}
    - {type: debris, at: [2, -6], radius: 1}
    - {type: debris, at: [-2, 6], radius: 1}
sides:
  - name: Miners
    objectives:
      - {type: hold, at: [0, 0], radius: 2, rounds: 3}
    ships:
      - {design: sabot, name: Pickaxe, at: [-10, 5], heading: NE, speed: 2}
      - {design: sabot, name: Mattock, at: [-10, 7], heading: NE, speed: 2}
      - {design: dirk, name: Chisel, at: [-10, 2], heading: SE, speed: 2}
      - {design: dray, name: Mother Lode, at: [-8, 4], heading: SE, speed: 2}
  - name: Combine
    objectives:
      - {type: hold, at: [0, 0], radius: 2, rounds: 3}
    ships:
      - {design: halberd, name: Injunction, at: [10, -5], heading: SW, speed: 2}
      - {design: dirk, name: Lien, at: [10, -2], heading: NW, speed: 2}
      - {design: dirk, name: Writ, at: [10, -8], heading: SW, speed: 2}

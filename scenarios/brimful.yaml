name: Brimful
briefing: >
  Nothing hurts a shielded ship until its capacitors are full, and then everything does. They bleed off a tenth
  each round. Pour all your fire into one enemy, and pull your own fullest ship behind the moon to cool.
round_limit: 25
map:
  radius: 18
  terrain:
    - {type: planet, size: small, at: [0, 0]}
    - {type: asteroid, at: [3, -8]}
    - {type: asteroid, at: [-3, 8]}
sides:
  - name: Azure
    ships:
      - {design: buckler, name: Chalice, at: [-8, 4], heading: SE, speed: 2}
      - {design: buckler, name: Ewer, at: [-9, 2], heading: NE, speed: 2}
      - {design: buckler, name: Flagon, at: [-9, 7], heading: SE, speed: 2}
  - name: Amber
    ships:
      - {design: buckler, name: Tankard, at: [8, -4], heading: NW, speed: 2}
      - {design: buckler, name: Beaker, at: [9, -2], heading: SW, speed: 2}
      - {design: buckler, name: Crucible, at: [9, -7], heading: NW, speed: 2}

name: Hammer and Anvil
briefing: >
  A heavy cruiser and its escort are caught between two squadrons, with a planet for cover.
  They must crush one squadron before the other comes round; the hunters must strike together.
round_limit: 30
map:
  radius: 26
  terrain:
    - {type: planet, size: medium, at: [3, -1]}
    - {type: debris, at: [-7, 10], radius: 1}
sides:
  - name: Garrison
    ships:
      - {design: bastion, name: Bastion, at: [-5, 2], heading: N, speed: 2}
      - {design: kestrel, name: Merlin, at: [-7, 4], heading: N, speed: 2}
  - name: Hunters
    ships:
      - {design: lantern, name: Hammer, at: [-6, -14], heading: S, speed: 3, crew: veteran}
      - {design: skua, name: Spark, at: [-3, -15], heading: S, speed: 3}
      - {design: kestrel, name: Cinder, at: [-9, -12], heading: S, speed: 3}
      - {design: lantern, name: Anvil, at: [10, 8], heading: NW, speed: 3, crew: veteran}
      - {design: harrier, name: Tongs, at: [12, 5], heading: NW, speed: 3, crew: veteran}

name: Needle's Eye
briefing: >
  The ambassador is aboard one unarmored runner, and four pickets hold the only way out, to the north. Speed is
  all the armor you have: keep the rocks between you and their guns, jink when they bear, and do not stop.
round_limit: 12
map:
  radius: 20
  terrain:
    - {type: asteroid, at: [-3, 1], radius: 1}
    - {type: asteroid, at: [4, -5], radius: 1}
    - {type: asteroid, at: [-2, -8]}
    - {type: asteroid, at: [2, 4]}
    - {type: debris, at: [-9, 0], radius: 2}
    - {type: debris, at: [10, -8], radius: 2}
sides:
  - name: Runner
    objectives:
      - {type: escape, ships: [Discretion], edge: N}
    ships:
      - {design: zephyr, name: Discretion, at: [0, 18], heading: N, speed: 1, crew: veteran}
  - name: Blockade
    ships:
      - {design: kestrel, name: Latch, at: [-5, -6], heading: S, speed: 0}
      - {design: kestrel, name: Bolt, at: [6, -12], heading: S, speed: 0}
      - {design: skua, name: Hasp, at: [-10, -4], heading: SE, speed: 0}
      - {design: skua, name: Chain, at: [0, -14], heading: S, speed: 0}

name: Needle's Eye
briefing: >
  The ambassador is aboard one unarmored runner. Two heavy cruisers hold the way north, with a corvette behind them,
  and one good hit will do for you. But heavy ships move first, no gun can fire through a rock, and a jink spoils
  their aim. The faster you go, the less you can steer.
round_limit: 12
map:
  radius: 24
  terrain:
    - {type: asteroid, at: [-3, 13], radius: 1}
    - {type: asteroid, at: [4, 7], radius: 1}
    - {type: asteroid, at: [-6, 7], radius: 1}
    - {type: asteroid, at: [0, 2], radius: 1}
    - {type: asteroid, at: [7, -4], radius: 1}
    - {type: asteroid, at: [-5, -2], radius: 1}
    - {type: asteroid, at: [2, -8], radius: 1}
    - {type: asteroid, at: [-4, -10], radius: 1}
    - {type: asteroid, at: [6, -16], radius: 1}
sides:
  - name: Runner
    objectives:
      - {type: escape, ships: [Discretion], edge: N}
    ships:
      - {design: zephyr, name: Discretion, at: [0, 23], heading: N, speed: 0}
  - name: Blockade
    ships:
      - {design: bastion, name: Latch, at: [-9, 1], heading: SE, speed: 1, crew: veteran}
      - {design: kestrel, name: Hasp, at: [0, -18], heading: S, speed: 1}
      - {design: bastion, name: Bolt, at: [8, -13], heading: SW, speed: 1, crew: veteran}

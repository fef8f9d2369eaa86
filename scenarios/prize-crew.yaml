name: Prize Crew
briefing: >
  The mail ship Marigold is carrying the sector's payroll, and a wreck pays nobody. Lock your tractors on and lie
  astern of it, where the pull brakes it. Once it is stopped in your hex, slow to speed 1 and send in the marines.
  It gains speed every round, so catch it early. Its escort knows which ships have the marines.
round_limit: 20
map:
  radius: 24
  terrain:
    - {type: asteroid, at: [4, 3]}
    - {type: asteroid, at: [-2, -5]}
sides:
  - name: Corsairs
    objectives:
      - {type: capture, ships: [Marigold]}
    ships:
      - {design: grapnel, name: Long Arm, at: [-13, -1], heading: SE, speed: 1, crew: veteran}
      - {design: grapnel, name: Light Finger, at: [-2, 11], heading: N, speed: 1, crew: veteran}
  - name: Company
    objectives:
      - {type: escort, ships: [Marigold], edge: NE}
    ships:
      - {design: packet, name: Marigold, at: [-14, 10], heading: NE, speed: 1}
      - {design: lantern, name: Bailiff, at: [-12, 8], heading: NE, speed: 1}
      - {design: kestrel, name: Tipstaff, at: [-12, 11], heading: NE, speed: 1}

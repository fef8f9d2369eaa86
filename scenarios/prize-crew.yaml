name: Prize Crew
briefing: >
  The mail ship Marigold is carrying the sector's payroll, and a wreck pays nobody. Lock your tractors on, haul
  it to a stop and put the marines aboard before it reaches the edge. Its escort knows which ship has the marines.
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
      - {design: grapnel, name: Long Arm, at: [-12, -8], heading: SE, speed: 1}
      - {design: grapnel, name: Light Finger, at: [8, 12], heading: N, speed: 1}
  - name: Company
    objectives:
      - {type: escort, ships: [Marigold], edge: NE}
    ships:
      - {design: packet, name: Marigold, at: [-14, 10], heading: NE, speed: 1}
      - {design: lantern, name: Bailiff, at: [-12, 8], heading: NE, speed: 1}
      - {design: kestrel, name: Tipstaff, at: [-12, 11], heading: NE, speed: 1}

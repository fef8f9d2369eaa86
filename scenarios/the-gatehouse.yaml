name: The Gatehouse
briefing: >
  The fort over Tessaly reaches twelve hexes in every direction, except through the planet, and it cannot move an
  inch. You are to break it. A relief squadron arrives in round 6.
round_limit: 20
map:
  radius: 24
  terrain:
    - {type: planet, size: medium, at: [2, -1], air: true}
sides:
  - name: Assault
    objectives:
      - {type: destroy, ships: [Gatehouse]}
    ships:
      - {design: lantern, name: Ram, at: [-13, 6], heading: SE, speed: 2}
      - {design: lantern, name: Petard, at: [-15, 7], heading: NE, speed: 2}
      - {design: harrier, name: Mantlet, at: [-15, 9], heading: SE, speed: 2}
      - {design: bastion, name: Sapper, at: [-13, 9], heading: SE, speed: 2}
  - name: Fort
    ships:
      - {design: barbican, name: Gatehouse, at: [8, -4], heading: NW}
      - {design: kestrel, name: Postern, at: [9, -2], heading: SW, speed: 1}
      - {design: lantern, name: Relief, at: [22, -11], heading: SW, speed: 4, arrives: 6}
      - {design: kestrel, name: Reprieve, at: [22, -9], heading: NW, speed: 4, arrives: 6}

name: The Long Haul
briefing: >
  Three freighters, two escorts, and forty hexes of open space to the jump line. The wolves need only two kills, and
  do not care what it costs them.
round_limit: 20
map:
  radius: 24
  terrain:
    - {type: debris, at: [2, 5], radius: 1}
    - {type: debris, at: [1, -8], radius: 1}
    - {type: asteroid, at: [8, -1]}
sides:
  - name: Convoy
    objectives:
      - {type: escort, ships: [Barley, Millet, Sorghum], count: 2, edge: NE}
    ships:
      - {design: lantern, name: Shepherd, at: [-16, 15], heading: NE, speed: 1}
      - {design: kestrel, name: Collie, at: [-16, 18], heading: NE, speed: 1}
      - {design: caravel, name: Barley, at: [-18, 18], heading: NE, speed: 1}
      - {design: caravel, name: Millet, at: [-19, 18], heading: NE, speed: 1}
      - {design: caravel, name: Sorghum, at: [-19, 20], heading: NE, speed: 1}
  - name: Wolves
    objectives:
      - {type: destroy, ships: [Barley, Millet, Sorghum], count: 2}
    ships:
      - {design: lantern, name: Grey, at: [-6, -6], heading: S, speed: 2, crew: veteran}
      - {design: harrier, name: Fang, at: [-4, -7], heading: S, speed: 2, crew: veteran}
      - {design: skua, name: Howl, at: [2, 12], heading: NW, speed: 2}
      - {design: skua, name: Snap, at: [3, 13], heading: NW, speed: 2}

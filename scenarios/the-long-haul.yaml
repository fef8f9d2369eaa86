name: The Long Haul
briefing: >
  Three freighters, two escorts, and thirty hexes of open space to the jump line. The wolves need only two kills,
  and do not care what it costs them. Every gun that fires at an escort is a gun that is not firing at the cargo.
round_limit: 20
map:
  radius: 22
  terrain:
    - {type: debris, at: [2, 5], radius: 1}
    - {type: debris, at: [1, -8], radius: 1}
    - {type: asteroid, at: [8, -1]}
sides:
  - name: Convoy
    objectives:
      - {type: escort, ships: [Barley, Millet, Sorghum], count: 2, edge: NE}
    ships:
      - {design: lantern, name: Shepherd, at: [-10, 9], heading: NE, speed: 1}
      - {design: kestrel, name: Collie, at: [-10, 12], heading: NE, speed: 1}
      - {design: caravel, name: Barley, at: [-12, 12], heading: NE, speed: 1}
      - {design: caravel, name: Millet, at: [-13, 12], heading: NE, speed: 1}
      - {design: caravel, name: Sorghum, at: [-13, 14], heading: NE, speed: 1}
  - name: Wolves
    objectives:
      - {type: destroy, ships: [Barley, Millet, Sorghum], count: 2}
    ships:
      - {design: kestrel, name: Grey, at: [2, -12], heading: S, speed: 2}
      - {design: skua, name: Fang, at: [4, -12], heading: S, speed: 2}
      - {design: skua, name: Howl, at: [8, 6], heading: NW, speed: 2}

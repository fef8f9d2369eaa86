name: Gun Line
briefing: Fusion Age gunships in open space.
map: {radius: 24}
sides:
  - name: West
    ships:
      - {design: halberd, at: [-11, 5], heading: SE, speed: 2}
      - {design: sabot, at: [-11, 3], heading: SE, speed: 2}
      - {design: sabot, at: [-11, 7], heading: NE, speed: 2}
  - name: East
    ships:
      - {design: halberd, at: [11, -5], heading: NW, speed: 2}
      - {design: sabot, at: [11, -3], heading: NW, speed: 2}
      - {design: sabot, at: [11, -7], heading: SW, speed: 2}

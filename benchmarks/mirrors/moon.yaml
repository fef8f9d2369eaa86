name: Moon
briefing: Five Gravity Age ships a side, with missiles and networks, round a small planet.
map:
  radius: 26
  terrain:
    - {type: planet, size: small, at: [0, 0]}
sides:
  - name: West
    ships:
      - {design: lantern, at: [-12, 6], heading: SE, speed: 2}
      - {design: quiver, at: [-13, 8], heading: NE, speed: 2}
      - {design: harrier, at: [-13, 5], heading: SE, speed: 2}
      - {design: kestrel, at: [-11, 3], heading: SE, speed: 2}
      - {design: skua, at: [-11, 8], heading: NE, speed: 2}
  - name: East
    ships:
      - {design: lantern, at: [12, -6], heading: NW, speed: 2}
      - {design: quiver, at: [13, -8], heading: SW, speed: 2}
      - {design: harrier, at: [13, -5], heading: NW, speed: 2}
      - {design: kestrel, at: [11, -3], heading: NW, speed: 2}
      - {design: skua, at: [11, -8], heading: SW, speed: 2}

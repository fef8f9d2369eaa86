name: Forty Birds
briefing: >
  Two arsenal ships have a hundred and sixty missiles between them, and little else. A network kills forty, and
  only while you hold your course; a turn throws it away. Wade through the flights and close to gun range, or
  empty the cells before they do.
round_limit: 20
map:
  radius: 24
  terrain:
    - {type: debris, at: [0, -6], radius: 1}
    - {type: asteroid, at: [1, 5]}
sides:
  - name: Gunline
    ships:
      - {design: lantern, name: Stalwart, at: [-12, 6], heading: NE, speed: 2}
      - {design: lantern, name: Dogged, at: [-13, 9], heading: NE, speed: 2}
      - {design: skua, name: Swat, at: [-12, 3], heading: SE, speed: 2}
  - name: Archers
    ships:
      - {design: quiver, name: Fletcher, at: [12, -5], heading: SW, speed: 1, crew: veteran}
      - {design: quiver, name: Yew, at: [13, -8], heading: SW, speed: 1}

name: Arcs and fire
round_limit: 15
map: {radius: 120}
sides:
  - name: You
    ships:
      - at: [0, 0]
        heading: NE
        speed: 3
        design:
          name: Pupil
          hull: frigate
          crew: veteran
          power_plants: [{type: mass-reactor, size: 12, count: 2}]
          engines: [{type: induction-engine, size: 6, count: 2}]
          weapons: [{type: fusion-laser, mount: sponson, barrels: 2, arcs: [port, starboard]}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 3}]
  - name: School
    ships:
      - at: [6, -6]
        heading: N
        design: {name: Hulk, hull: light-cruiser, power_plants: [{type: mass-reactor, size: 8, count: 2}], systems: [command-deck, autosupport]}

name: Arcs and fire
round_limit: 15
map: {radius: 120}
sides:
  - name: Blue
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
  - name: Orange
    ships:
      - at: [6, -6]
        heading: N
        design:
          name: Hulk
          hull: heavy-cruiser
          power_plants: [{type: mass-reactor, size: 20, count: 2}]
          systems: [command-deck, autosupport, {type: crew-bunkroom, count: 16}, {type: deep-stores, count: 200}]

name: Tractor beams
round_limit: 12
sides:
  - name: Blue
    ships:
      - at: [0, 0]
        heading: NE
        design:
          name: Pupil
          hull: light-cruiser
          crew: crack
          power_plants: [{type: quantum-cell, size: 20, count: 2}]
          engines: [{type: induction-engine, size: 16, count: 2}]
          weapons: [{type: tractor-beam, mount: turret, barrels: 4, arcs: [forward, port, starboard], count: 3}]
          launchers: [plasma-missile-rack]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 12}]
  - name: Orange
    ships:
      - at: [6, -4]
        heading: SW
        design:
          name: Corvette
          hull: corvette
          crew: green
          power_plants: [{type: mass-reactor, size: 9, count: 2}]
          engines: [{type: induction-engine, size: 8, count: 2}]
          defenses: [defense-network]
          systems: [command-deck, mass-detector, autosupport, crew-bunkroom]

name: Damage and shields
round_limit: 15
sides:
  - name: Blue
    ships:
      - at: [0, 0]
        heading: NE
        design:
          name: Pupil
          hull: destroyer
          crew: crack
          power_plants: [{type: quantum-cell, size: 15, count: 2}]
          engines: [{type: induction-engine, size: 8, count: 2}]
          weapons: [{type: matter-beam, mount: turret, barrels: 3, arcs: [forward, port, starboard]}]
          defenses: [ablative-shield-generator, {type: capacitor, count: 8}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 4}]
  - name: Orange
    ships:
      - at: [1, -2]
        heading: SE
        design:
          name: Hulk
          hull: medium-freighter
          power_plants: [{type: mass-reactor, size: 15, count: 2}]
          engines: [{type: induction-engine, size: 12, count: 2}]
          systems: [command-deck, autosupport, {type: crew-bunkroom, count: 12}, {type: deep-stores, count: 120}]
      - at: [2, 0]
        heading: NW
        design:
          name: Drone
          hull: destroyer
          crew: crack
          power_plants: [{type: quantum-cell, size: 15, count: 2}]
          engines: [{type: induction-engine, size: 12, count: 2}]
          weapons: [{type: heavy-laser, mount: turret, barrels: 2, arcs: [forward, port, starboard]}]
          defenses: [ablative-shield-generator, {type: capacitor, count: 7}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 4}]
triggers:
  - {id: harm, when: {damaged: [Hulk, Drone]}, message: That hit did harm.}

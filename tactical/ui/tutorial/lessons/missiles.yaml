name: Missiles and jinks
round_limit: 12
map: {radius: 120}
sides:
  - name: Blue
    ships:
      - at: [0, 0]
        heading: NE
        speed: 1
        design:
          name: Pupil
          hull: light-cruiser
          crew: veteran
          power_plants: [{type: mass-reactor, size: 20, count: 2}]
          engines: [{type: induction-engine, size: 8, count: 2}]
          weapons: [{type: laser, mount: turret, arcs: [forward, port, starboard]}]
          launchers: [plasma-missile-rack]
          defenses: [defense-network]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 12}]
  - name: Orange
    ships:
      - at: [7, -4]
        heading: SW
        design:
          name: Picket
          hull: light-cruiser
          crew: crack
          power_plants: [{type: mass-reactor, size: 20, count: 2}]
          weapons: [{type: plasma-cannon, mount: turret, barrels: 4, arcs: [forward, port, starboard], count: 3}]
          launchers:
            - type: missile-rack
              count: 4
              load: [{propulsion: missile-medium-pl7, warhead: plasma, guidance: mass-homing, count: 4}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 12}]

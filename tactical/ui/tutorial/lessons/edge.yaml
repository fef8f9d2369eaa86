name: The edge and plans
round_limit: 8
map: {radius: 120}
sides:
  - name: Blue
    ships:
      - at: [0, 0]
        heading: NE
        speed: 2
        design:
          name: Pupil
          hull: destroyer
          crew: crack
          power_plants: [{type: mass-reactor, size: 15, count: 2}]
          engines: [{type: induction-engine, size: 8, count: 2}]
          weapons: [{type: fusion-laser, mount: sponson, barrels: 2, arcs: [port, starboard]}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 4}]
  - name: Orange
    ships:
      - at: [0, 3]
        heading: N
        speed: 2
        design:
          name: Raider
          hull: light-cruiser
          crew: green
          power_plants: [{type: mass-reactor, size: 20, count: 2}]
          engines: [{type: induction-engine, size: 16, count: 2}]
          weapons:
            - {type: heavy-laser, mount: turret, barrels: 4, arcs: [forward, port, starboard]}
            - {type: heavy-laser, mount: turret, barrels: 4, arcs: [aft, port, starboard]}
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 12}]

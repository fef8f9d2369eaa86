name: Power and repairs
round_limit: 8
map: {radius: 120}
sides:
  - name: Blue
    ships:
      - at: [0, 0]
        heading: NE
        cold: true
        condition: {destroyed: mass-reactor 1, knocked_out: heavy-laser, breached: gun deck}
        design:
          name: Pupil
          hull: destroyer
          crew: crack
          power_plants: [{type: mass-reactor, size: 5, count: 2}]
          engines: [{type: induction-engine, size: 8, count: 2}]
          weapons:
            - {type: fusion-laser, mount: turret, arcs: [forward, port, starboard]}
            - {type: heavy-laser, mount: turret, arcs: [forward, port, starboard]}
            - {type: plasma-cannon, mount: turret, arcs: [forward, port, starboard]}
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 4}]
          compartments: [{name: gun deck, zone: F, holds: [plasma-cannon]}]
  - name: Orange
    ships:
      - at: [-2, -1]
        heading: S
        design:
          name: Picket
          hull: light-cruiser
          power_plants: [{type: mass-reactor, size: 20, count: 2}]
          weapons: [{type: fusion-laser, mount: fixed, barrels: 2, arcs: [forward]}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 12}]
triggers:
  - {when: {round: 1}, message: You have lost a reactor.}

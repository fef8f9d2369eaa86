name: Moving
round_limit: 20
map: {radius: 200}
sides:
  - name: Blue
    ships:
      - at: [0, 0]
        heading: NE
        speed: 2
        design:
          name: Pupil
          hull: frigate
          power_plants: [{type: mass-reactor, size: 12, count: 2}]
          engines: [{type: induction-engine, size: 6, count: 2}]
          systems: [command-deck, mass-detector, autosupport, {type: crew-bunkroom, count: 3}]
  - name: Orange
    ships:
      - at: [4, 2]
        design: {name: Buoy, hull: launch, systems: [cockpit]}

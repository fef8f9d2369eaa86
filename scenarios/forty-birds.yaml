name: Forty Birds
briefing: >
  Four arsenal ships come on one after another, each with forty missiles and little else. A network thins a flight to
  a handful, and a turn throws the network away. Put one up as each wave arrives, and hold your course. Archers: those
  missiles are your whole battle, so use them.
round_limit: 20
map:
  radius: 20
  terrain:
    - {type: debris, at: [0, -6], radius: 1}
    - {type: asteroid, at: [1, 5]}
sides:
  - name: Gunline
    ships:
      - {design: lantern, name: Stalwart, at: [-6, 2], heading: NE, speed: 2, crew: crack}
      - {design: lantern, name: Dogged, at: [-7, 5], heading: NE, speed: 2, crew: crack}
  - name: Archers
    ships:
      - name: Fletcher
        at: [12, -5]
        heading: SW
        speed: 3
        design: &longbow
          name: Longbow
          role: Arsenal corvette. It has forty missiles, and after those it is only a gunboat.
          hull: corvette
          progress_level: 8
          power_plants: [{type: mass-reactor, size: 5, count: 2}]
          engines: [{type: induction-engine, size: 6, count: 2}]
          weapons: [{type: plasma-cannon, mount: turret, arcs: [forward, port, starboard]}]
          launchers:
            - type: ordnance-cell
              load: [{propulsion: missile-light-pl7, warhead: starload, guidance: active-radar, count: 40}]
          defenses: [jammer]
          systems: [command-deck, {type: multiband-radar, count: 4}, autosupport, crew-bunkroom]
      - {design: *longbow, name: Yew, at: [16, -14], heading: SW, speed: 3, arrives: 2}
      - {design: *longbow, name: Nock, at: [16, 0], heading: NW, speed: 3, arrives: 3, crew: green}
      - {design: *longbow, name: Bodkin, at: [17, -9], heading: SW, speed: 3, arrives: 4, crew: green}

name: Brimful
briefing: >
  A duel, until one ship is lost. Nothing hurts a shielded ship until its capacitors are full, and they bleed off a
  tenth each round. Pour your fire into one enemy, and not just the nearest: a Cistern holds nearly three times what a
  Stylus can.
round_limit: 25
map:
  radius: 16
  terrain:
    - {type: planet, size: small, at: [0, -6]}
    - {type: asteroid, at: [0, 6]}
sides:
  - name: Azure
    objectives:
      - {type: destroy, ships: [Tankard, Beaker, Crucible], count: 1}
    ships:
      - name: Flagon
        at: [-4, 2]
        heading: SE
        speed: 2
        design: &cistern
          name: Cistern
          role: Duelling corvette. It has the deepest shield afloat, and wants you to shoot at it.
          hull: corvette
          progress_level: 8
          power_plants: [{type: quantum-cell, size: 5, count: 2}]
          engines: [{type: inertial-flux, size: 6, count: 2}]
          weapons: [{type: maser, mount: turret, barrels: 3, arcs: [forward, port, starboard]}]
          defenses: [{type: ablative-shield-generator, count: 10}, {type: capacitor, count: 30}]
          systems: [command-deck, {type: multiphase-radar, count: 4}, symbiotic-hull, crew-bunkroom]
      - name: Chalice
        at: [-7, 1]
        heading: SE
        speed: 1
        design: &stylus
          name: Stylus
          role: Duelling corvette. It is slow, and its rifles reach ten hexes.
          hull: corvette
          progress_level: 8
          power_plants: [{type: quantum-cell, size: 5, count: 2}]
          engines: [{type: inertial-flux, size: 2, count: 2}]
          weapons:
            - {type: tach-rifle, mount: turret, arcs: [forward, port, starboard]}
            - {type: tach-rifle, mount: turret, arcs: [port, starboard, aft]}
          defenses: [{type: ablative-shield-generator, count: 10}, {type: capacitor, count: 11}]
          systems:
            - command-deck
            - computer-core-amazing
            - {type: fire-control-amazing, serves: tach-rifle}
            - {type: multiphase-radar, count: 4}
            - symbiotic-hull
            - crew-bunkroom
      - {design: *stylus, name: Ewer, at: [-7, 6], heading: NE, speed: 1}
  - name: Amber
    objectives:
      - {type: destroy, ships: [Flagon, Chalice, Ewer], count: 1}
    ships:
      - {design: *cistern, name: Tankard, at: [4, -2], heading: SW, speed: 2}
      - {design: *stylus, name: Beaker, at: [7, -6], heading: SW, speed: 1}
      - {design: *stylus, name: Crucible, at: [7, -1], heading: NW, speed: 1}

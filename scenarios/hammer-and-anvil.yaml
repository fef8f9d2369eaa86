name: Hammer and Anvil
briefing: >
  A customs cruiser is caught between two squadrons. They are too nimble for its big guns until its tractor
  beams have them, so lock on first: a held ship is easy to hit, and can hardly shoot back. The hunters' guns are
  light for such a hull. They win by knocking out its systems.
round_limit: 30
map:
  radius: 22
  terrain:
    - {type: planet, size: medium, at: [3, -1]}
    - {type: debris, at: [-7, 10], radius: 1}
sides:
  - name: Garrison
    ships:
      - name: Warden
        at: [-5, 2]
        heading: N
        speed: 2
        crew: veteran
        design:
          name: Warden
          role: Customs cruiser. It holds small ships still, and then it cannot miss them.
          hull: light-cruiser
          progress_level: 7
          armor: cerametal-light
          power_plants: [{type: mass-reactor, size: 20, count: 4}]
          engines: [{type: induction-engine, size: 16, count: 2}]
          weapons:
            - {type: quantum-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
            - {type: quantum-cannon, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
            - {type: tractor-beam, mount: turret, barrels: 4, arcs: [forward, port, starboard], count: 2}
            - {type: tractor-beam, mount: turret, barrels: 4, arcs: [port, starboard, aft], count: 2}
          defenses: [deflection-inducer, jammer, damage-control]
          systems:
            - command-deck
            - computer-core-good
            - {type: fire-control-good, serves: tractor-beam}
            - {type: multiband-radar, count: 4}
            - autosupport
            - {type: crew-bunkroom, count: 12}
  - name: Hunters
    ships:
      - {design: kestrel, name: Hammer, at: [-6, -14], heading: S, speed: 3, crew: veteran}
      - {design: kestrel, name: Cinder, at: [-9, -12], heading: S, speed: 3}
      - {design: kestrel, name: Anvil, at: [10, 8], heading: NW, speed: 3, crew: veteran}
      - {design: kestrel, name: Tongs, at: [12, 5], heading: NW, speed: 3}
      - {design: skua, name: Spark, at: [13, 7], heading: NW, speed: 3}

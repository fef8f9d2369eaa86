name: Lame Duck
briefing: >
  A mine has holed the Halcyon three times, and missile frigates are closing astern. Bring it home. Guns in a breach
  are silent until it is sealed, and with two engines out you are slow and easy to hit. Keep the repair parties at
  work, and turn the flak deck on the missiles.
round_limit: 18
map:
  radius: 24
  terrain:
    - {type: asteroid, at: [3, 6], radius: 1}
    - {type: debris, at: [-5, -1], radius: 1}
    - {type: asteroid, at: [4, -12], radius: 1}
sides:
  - name: Survey
    objectives:
      - {type: escort, ships: [Halcyon], edge: N}
    ships:
      - name: Halcyon
        at: [0, 15]
        heading: N
        speed: 0
        condition:
          wrecked: [laboratory]
          breached: [flak deck, port gun deck, upper engine room]
          knocked_out: [particle-impulse 1, particle-impulse 3]
          crew: {hurt: 14, dead: 6}
        design:
          name: Halcyon
          role: Old survey cruiser. It is slow, and its best guns face astern.
          hull: light-cruiser
          progress_level: 7
          power_plants: [{type: mass-reactor, size: 11, count: 4}]
          engines: [{type: particle-impulse, size: 8, count: 4}]
          weapons:
            - {type: matter-beam, mount: turret, arcs: [forward, port, aft]}
            - {type: matter-beam, mount: turret, arcs: [forward, starboard, aft]}
            - {type: laser, mount: turret, barrels: 4, rapid: true, arcs: [port, starboard, aft]}
          defenses: [deflection-inducer, damage-control]
          systems:
            - command-deck
            - computer-core-good
            - {type: fire-control-good, serves: matter-beam}
            - {type: fire-control-good, serves: laser}
            - {type: multiband-radar, count: 4}
            - autosupport
            - {type: crew-bunkroom, count: 12}
            - {type: deep-stores, count: 12}
            - {type: lab-section, count: 2}
            - sick-bay
            - {type: workshop, count: 2}
            - {type: evac-system, extra: 10}
          compartments:
            - {name: laboratory, zone: F, size: medium, holds: [lab-section]}
            - {name: bridge, zone: FC, size: large, holds: [command-deck, computer-core-good], plated: true}
            - {name: plotting room, zone: FC, size: small, holds: [{type: fire-control-good, count: all}]}
            - {name: sick bay, zone: FC, size: small, holds: [sick-bay]}
            - {name: port gun deck, zone: FP, size: extra-large, holds: [matter-beam]}
            - {name: starboard gun deck, zone: FS, size: extra-large, holds: [matter-beam]}
            - {name: flak deck, zone: AC, size: large, holds: [laser]}
            - {name: workshop, zone: AC, size: medium, holds: [workshop], plated: true}
            - {name: port engine room, zone: AP, size: large, holds: [particle-impulse]}
            - {name: starboard engine room, zone: AS, size: large, holds: [particle-impulse]}
            - {name: upper engine room, zone: A, size: large, holds: [particle-impulse]}
            - {name: lower engine room, zone: A, size: large, holds: [particle-impulse]}
          officers:
            - {name: Captain Imbert, post: captain, skill: 14}
            - {name: Chief Oyelaran, post: engineer, skill: 13, strapped_in: false, compartment: workshop}
            - {name: Lt Sand, post: gunner, skill: 15, serves: matter-beam}
            - {name: Ensign Pell, post: helm, skill: 14}
  - name: Hunters
    objectives:
      - {type: destroy, ships: [Halcyon]}
    ships:
      - name: Hyena
        at: [7, 17]
        heading: NW
        speed: 2
        design: &hound
          name: Hound
          role: Pursuit frigate. It follows a wounded ship, and throws four missiles a round.
          hull: frigate
          progress_level: 7
          armor: cerametal-light
          power_plants: [{type: mass-reactor, size: 8, count: 2}]
          engines: [{type: induction-engine, size: 9, count: 2}]
          weapons: [{type: plasma-cannon, mount: turret, arcs: [forward, port, starboard]}]
          launchers:
            - type: missile-tube
              count: 4
              load: [{propulsion: missile-medium-pl7, warhead: mrb, guidance: active-radar, count: 6}]
          defenses: [deflection-inducer, jammer]
          systems: [command-deck, {type: multiband-radar, count: 4}, autosupport, {type: crew-bunkroom, count: 3}]
      - {design: *hound, name: Dhole, at: [-8, 24], heading: N, speed: 3, arrives: 2}
      - {design: *hound, name: Jackal, at: [0, 24], heading: N, speed: 5, arrives: 4}

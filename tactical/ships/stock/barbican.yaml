name: Barbican
role: Orbital fort. It cannot move, so every arc is its bow.
hull: medium-platform
progress_level: 7
armor: neutronite-medium
power_plants:
  - {type: mass-reactor, size: 20, count: 4}
weapons:
  - {type: fusion-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: fusion-beam, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: fusion-beam, mount: turret, barrels: 2, arcs: [forward, port, aft]}
  - {type: fusion-beam, mount: turret, barrels: 2, arcs: [forward, starboard, aft]}
  - {type: plasma-network, count: 2}
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
launchers:
  - type: missile-tube
    count: 2
    load:
      - {propulsion: missile-medium-pl7, warhead: mrb, guidance: mass-homing, count: 6}
defenses: [deflection-inducer, defense-network, jammer, damage-control]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: fusion-beam}
  - tac-control-good
  - {type: multiband-radar, count: 4}
  - {type: mass-detector, count: 2}
  - mass-transceiver
  - autosupport
  - {type: crew-bunkroom, count: 10}
  - {type: hydroponics-bay, count: 10}
  - {type: cargo-hold, count: 12}
  - {type: deep-stores, count: 30}
  - {type: workshop, count: 4}
  - sick-bay
  - {type: evac-system, extra: 8}
compartments:
  - {name: keep, zone: FC, size: large, holds: [command-deck, computer-core-good], plated: true}
  - {name: plotting room, zone: FC, size: small, holds: [fire-control-good, tac-control-good]}
  - {name: listening post, zone: F, size: small, holds: [{type: mass-detector, count: all}]}
  - {name: sick bay, zone: AC, size: small, holds: [sick-bay]}
  - {name: workshop, zone: AC, size: large, holds: [workshop]}
officers:
  - {name: Commandant Reyes, post: captain, skill: 13}
  - {name: Lt Varga, post: gunner, skill: 13, serves: fusion-beam}
  - {name: Chief Tolland, post: engineer, skill: 13, strapped_in: false, compartment: workshop}

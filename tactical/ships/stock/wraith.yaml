name: Wraith
role: Cloaked minelayer. Listens rather than looks, and keeps its best gun under a false deck.
hull: destroyer
progress_level: 8
armor: nanofluidic-light
power_plants:
  - {type: quantum-cell, size: 11, count: 2}
engines:
  - {type: inertial-flux, size: 8, count: 2}
weapons:
  - {type: bomb-projector, mount: turret, warhead: starload, arcs: [forward, port, starboard]}
  - {type: dark-fusion-gun, mount: bank, barrels: 2, concealed: true, arcs: [port, starboard, aft]}
  - {type: sliver-gun, mount: turret, arcs: [forward, port, starboard]}
launchers:
  - type: minelayer
    extra: 15
    load:
      - {propulsion: mine-medium, warhead: mrb, guidance: mass-homing, count: 20}
defenses: [cloaking-unit, deflection-inducer, decoy-drone]
systems:
  - command-deck
  - computer-core-good
  - nav-control-good
  - {type: fire-control-good, serves: dark-fusion-gun}
  - {type: ce-passive-array, count: 2}
  - {type: accumulator, count: 3}
  - symbiotic-hull
  - {type: crew-bunkroom, count: 4}

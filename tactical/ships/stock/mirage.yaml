name: Mirage
role: Displacer frigate. It is never quite where it seems, and its nova missiles seldom miss.
hull: frigate
progress_level: 8
armor: crystallis-medium
power_plants:
  - {type: quantum-cell, size: 9, count: 2}
engines:
  - {type: gravitic-redirector, size: 6, count: 2}
weapons:
  - {type: dark-fusion-gun, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: maser, mount: bank, rapid: true, arcs: [port, starboard, aft]}
launchers:
  - type: missile-tube
    load:
      - {propulsion: missile-light-pl8, warhead: nova-burst, guidance: mass-homing, count: 6}
defenses: [displacer, defense-network, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: multiphase-radar, count: 4}
  - mass-transceiver
  - symbiotic-hull
  - {type: crew-bunkroom, count: 3}
  - {type: deep-stores, count: 10}

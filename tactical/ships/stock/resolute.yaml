name: Resolute
role: Shielded cruiser. Drags smaller ships out of their networks and onto its broadside.
hull: light-cruiser
progress_level: 8
armor: nanofluidic-light
power_plants:
  - {type: quantum-cell, size: 19, count: 3}
engines:
  - {type: inertial-flux, size: 16, count: 2}
weapons:
  - {type: dark-fusion-gun, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: dark-fusion-gun, mount: bank, barrels: 2, arcs: [port, starboard, aft]}
  - {type: medium-maser, mount: bank, barrels: 3, arcs: [forward, port, starboard]}
  - {type: maser, mount: bank, rapid: true, arcs: [forward, port, aft]}
  - {type: maser, mount: bank, rapid: true, arcs: [forward, starboard, aft]}
  - {type: tractor-beam, mount: turret, barrels: 4, arcs: [forward, port, starboard], count: 2}
  - {type: tractor-beam, mount: turret, barrels: 4, arcs: [port, starboard, aft], count: 2}
launchers:
  - type: missile-rack
    count: 2
    load:
      - {propulsion: missile-medium-pl7, warhead: mrb, guidance: active-radar, count: 4}
defenses:
  - ablative-shield-generator
  - {type: capacitor, count: 12}
  - defense-network
  - jammer
  - damage-control
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: tractor-beam}
  - tac-control-good
  - {type: multiphase-radar, count: 4}
  - mass-transceiver
  - autosupport
  - {type: crew-bunkroom, count: 12}
  - {type: deep-stores, count: 12}
  - sick-bay
  - {type: evac-system, extra: 10}
compartments:
  - {name: citadel, zone: FC, size: large, holds: [command-deck, computer-core-good, tac-control-good], plated: true}
  - {name: port capacitor bay, zone: AP, size: medium, holds: [capacitor]}
  - {name: sick bay, zone: AC, size: small, holds: [sick-bay]}
  - {name: starboard capacitor bay, zone: AS, size: medium, holds: [capacitor]}
officers:
  - {name: Captain Adeyemi, post: captain, skill: 14}
  - {name: Lt Roe, post: gunner, skill: 13, serves: dark-fusion-gun}
  - {name: Chief Lindqvist, post: engineer, skill: 13, strapped_in: false}

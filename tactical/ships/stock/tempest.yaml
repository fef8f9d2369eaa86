name: Tempest
role: Battlecruiser. Fast for its size, with long guns and the deepest shield of its day.
hull: battlecruiser
progress_level: 8
armor: nanofluidic-light
power_plants:
  - {type: quantum-cell, size: 37, count: 5}
engines:
  - {type: inertial-flux, size: 36, count: 4}
weapons:
  - {type: strong-force-gun, mount: bank, barrels: 3, arcs: [forward, port, starboard]}
  - {type: strong-force-gun, mount: bank, barrels: 3, arcs: [port, starboard, aft]}
  - {type: zero-bore, mount: sponson, arcs: [forward, port]}
  - {type: super-heavy-maser, mount: bank, barrels: 2, arcs: [forward, starboard, aft]}
  - {type: pulse-maser, mount: bank, barrels: 2, rapid: true, arcs: [forward, port, aft]}
  - {type: pulse-maser, mount: bank, barrels: 2, rapid: true, arcs: [forward, starboard, aft]}
defenses:
  - ablative-shield-generator
  - {type: capacitor, count: 22}
  - defense-network
  - jammer
  - repair-bots
systems:
  - command-deck
  - computer-core-amazing
  - {type: fire-control-amazing, serves: strong-force-gun}
  - {type: fire-control-amazing, serves: super-heavy-maser}
  - {type: fire-control-amazing, serves: zero-bore}
  - tac-control-amazing
  - stabilizer
  - {type: multiphase-radar, count: 4}
  - drive-transceiver
  - symbiotic-hull
  - {type: crew-bunkroom, count: 24}
  - {type: crew-bunkroom, count: 24}
  - {type: deep-stores, count: 48}
  - {type: evac-system, count: 2, extra: 22}
compartments:
  - {name: bore muzzle, zone: FP, size: extra-large, holds: [zero-bore, capacitor]}
  - {name: plotting room, zone: CF, size: large, holds: [computer-core-amazing, fire-control-amazing, tac-control-amazing]}
  - {name: radar room, zone: CF, size: small, holds: [{type: multiphase-radar, count: 2}]}
  - {name: signals room, zone: CA, size: medium, holds: [drive-transceiver, {type: multiphase-radar, count: 2}]}
officers:
  - {name: Captain Devereux, post: captain, skill: 14}
  - {name: Lt Kaur, post: helm, skill: 15}
  - {name: Cdr Ostrander, post: gunner, skill: 13, serves: strong-force-gun}
  - {name: Chief Yun, post: engineer, skill: 14, strapped_in: false}

name: Trebuchet
role: Fusion Age cruiser, built round a hydrogen bore. Stay off its bow.
hull: heavy-cruiser
progress_level: 6
armor: alloy-medium
power_plants:
  - {type: grav-fusion-cell, size: 20, count: 4}
  - {type: fuel-tank, size: 20}
engines:
  - {type: fusion-torch, size: 30, count: 2}
weapons:
  - {type: hydrogen-bore, arcs: [forward]}
  - {type: graser, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: gauss-gun, mount: turret, barrels: 3, arcs: [port, starboard, aft]}
  - {type: point-defense-gun, mount: turret, barrels: 3, arcs: [forward, port, aft]}
  - {type: point-defense-gun, mount: turret, barrels: 3, arcs: [forward, starboard, aft]}
defenses: [jammer, chaff, damage-control]
systems:
  - command-deck
  - computer-core-ordinary
  - {type: fire-control-ordinary, serves: hydrogen-bore}
  - {type: fire-control-ordinary, serves: graser}
  - tac-control-ordinary
  - {type: air-space-radar, count: 4}
  - laser-transceiver
  - life-support-unit
  - {type: crew-bunkroom, count: 15}
  - {type: deep-stores, count: 24}
  - spin-system
  - sick-bay
  - {type: escape-pod, count: 15}
compartments:
  - {name: bore muzzle, zone: F, size: extra-large, holds: [hydrogen-bore, air-space-radar, jammer, chaff, laser-transceiver]}
  - {name: plotting room, zone: FC, size: small, holds: [{type: fire-control-ordinary, count: all}]}
  - {name: conning tower, zone: AC, size: large, holds: [command-deck, computer-core-ordinary], plated: true}
  - {name: sick bay, zone: AC, size: small, holds: [sick-bay]}
officers:
  - {name: Captain Orlova, post: captain, skill: 13}
  - {name: Gunner Pike, post: gunner, skill: 13, serves: hydrogen-bore}
  - {name: Chief Amadi, post: engineer, skill: 13, strapped_in: false}

name: Aerie
role: Light carrier. Its squadrons do the fighting, and its stardrive is the way out.
hull: armored-cruiser
progress_level: 7
armor: neutronite-medium
power_plants:
  - {type: mass-reactor, size: 24, count: 3}
engines:
  - {type: induction-engine, size: 24, count: 2}
weapons:
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, starboard], count: 2}
defenses: [deflection-inducer, defense-network, jammer]
systems:
  - command-deck
  - {type: hangar, size: 30, count: 4, craft: [{design: wasp, count: 3}]}
  - {type: hangar, size: 30, count: 2, craft: [{design: hornet, count: 2}]}
  - ordnance-transfer-system
  - stardrive
  - {type: multiband-radar, count: 4}
  - autosupport
  - {type: crew-bunkroom, count: 18}
  - {type: evac-system, extra: 16}
compartments:
  - {name: island, zone: FC, size: large, holds: [command-deck, {type: multiband-radar, count: 2}]}
  - {name: arming room, zone: FC, size: small, holds: [ordnance-transfer-system], plated: true}
  - {name: port flight deck, zone: FP, size: extra-large, holds: [hangar, deflection-inducer]}
  - {name: starboard flight deck, zone: FS, size: extra-large, holds: [hangar, deflection-inducer]}
  - {name: radar room, zone: AC, size: small, holds: [{type: multiband-radar, count: 2}]}
officers:
  - {name: Captain Sato, post: captain, skill: 14}
  - {name: Lt Marsh, post: sensors, skill: 14, compartment: radar room}
  - {name: Chief Duarte, post: engineer, skill: 13, strapped_in: false}

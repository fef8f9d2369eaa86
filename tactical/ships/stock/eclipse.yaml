name: Eclipse
role: String cruiser. It opens fire at 24 hexes, and saves a null torpedo for whoever gets closer.
hull: light-cruiser
progress_level: 9
armor: nanofluidic-light
power_plants:
  - {type: singularity-generator, size: 26, count: 2}
engines:
  - {type: spatial-compressor, size: 8, count: 2}
weapons:
  - {type: string-projector, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: string-projector, mount: bank, barrels: 2, arcs: [port, starboard, aft]}
  - {type: null-torpedo, arcs: [forward]}
  - {type: blacklaser, mount: bank, barrels: 2, arcs: [forward, port, aft]}
  - {type: blacklaser, mount: bank, barrels: 2, arcs: [forward, starboard, aft]}
defenses:
  - ablative-shield-generator
  - {type: energy-compiler, count: 8}
  - defense-network
  - jammer
  - nanite-repair-array
systems:
  - command-deck
  - computer-core-amazing
  - {type: fire-control-amazing, serves: string-projector}
  - tac-control-amazing
  - {type: multiphase-radar, count: 4}
  - ansible
  - symbiotic-hull
  - {type: crew-bunkroom, count: 12}
  - {type: deep-stores, count: 24}
  - {type: warpdrive, size: 16}
  - {type: evac-system, extra: 10}
compartments:
  - {name: forward projector room, zone: F, size: extra-large, holds: [string-projector, multiphase-radar, energy-compiler]}
  - {name: citadel, zone: FC, size: large, holds: [command-deck, computer-core-amazing, tac-control-amazing], plated: true}
  - {name: plotting room, zone: FC, size: small, holds: [fire-control-amazing, multiphase-radar]}
  - {name: ansible room, zone: AC, size: medium, holds: [ansible]}
officers:
  - {name: Captain Ishikawa, post: captain, skill: 14}
  - {name: Lt Quill, post: gunner, skill: 13, serves: string-projector}
  - {name: Lt Navarro, post: helm, skill: 14}

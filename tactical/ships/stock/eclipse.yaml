name: Eclipse
role: String cruiser. It opens fire at 24 hexes, and saves a null torpedo for whoever gets closer.
hull: light-cruiser
progress_level: 9
armor: nanofluidic-medium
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

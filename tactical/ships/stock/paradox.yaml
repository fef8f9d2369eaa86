name: Paradox
role: Tachyon corvette. Its shots arrive before they leave, so no speed is a defense.
hull: corvette
progress_level: 9
armor: nanofluidic-light
power_plants:
  - {type: quantum-cell, size: 8, count: 2}
engines:
  - {type: spatial-compressor, size: 4, count: 2}
weapons:
  - {type: tachyon-gun, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: blacklaser, mount: bank, arcs: [port, starboard, aft]}
defenses:
  - ablative-shield-generator
  - {type: energy-compiler, count: 3}
  - nanite-repair-array
systems:
  - command-deck
  - computer-core-amazing
  - {type: fire-control-amazing, serves: tachyon-gun}
  - {type: multiphase-radar, count: 4}
  - ansible
  - symbiotic-hull
  - crew-bunkroom

name: Revenant
role: Boarding destroyer. Once your shield is down, its marines are simply aboard.
hull: destroyer
progress_level: 9
troops: 40
powered_troops: true
power_plants:
  - {type: quantum-cell, size: 15, count: 2}
engines:
  - {type: spatial-compressor, size: 4, count: 2}
weapons:
  - {type: tachyon-gun, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: tachyon-gun, mount: bank, barrels: 2, arcs: [port, starboard, aft]}
  - {type: boarding-transporter, mount: turret, arcs: [forward, port, starboard]}
  - {type: blacklaser, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
defenses:
  - ablative-shield-generator
  - {type: energy-compiler, count: 4}
  - displacer
  - nanite-repair-array
systems:
  - command-deck
  - computer-core-amazing
  - {type: multiphase-radar, count: 4}
  - ansible
  - symbiotic-hull
  - {type: crew-bunkroom, count: 6}

name: Glint
role: Blacklaser gunship. It crosses the map in three rounds and stitches whatever it finds there.
hull: escort
progress_level: 9
power_plants:
  - {type: quantum-cell, size: 4, count: 2}
engines:
  - {type: spatial-compressor, size: 4}
weapons:
  - {type: blacklaser, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: blacklaser, mount: bank, arcs: [port, starboard, aft]}
defenses: [displacer, jammer]
systems:
  - {type: cockpit, count: 3}
  - {type: multiphase-radar, count: 4}
  - symbiotic-hull
  - crew-bunkroom

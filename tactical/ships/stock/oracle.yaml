name: Oracle
role: Tachyon missile frigate. Nothing stops what it throws, but it has only four throws.
hull: frigate
progress_level: 9
armor: nanofluidic-light
power_plants:
  - {type: quantum-cell, size: 11, count: 2}
engines:
  - {type: spatial-compressor, size: 4, count: 2}
weapons:
  - {type: tachyon-gun, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
  - {type: blacklaser, mount: bank, barrels: 2, arcs: [port, starboard, aft]}
launchers:
  - type: missile-tube
    extra: 1
    load:
      - {propulsion: missile-tachyon, warhead: nova-burst, guidance: ai-probability, count: 4}
defenses:
  - ablative-shield-generator
  - {type: energy-compiler, count: 4}
  - displacer
  - nanite-repair-array
systems:
  - command-deck
  - computer-core-amazing
  - {type: ce-passive-array, count: 2}
  - ansible
  - symbiotic-hull
  - {type: crew-bunkroom, count: 3}

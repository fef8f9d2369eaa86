name: Buckler
role: Shield corvette. It closes behind full capacitors, and has until they fill to finish the job.
hull: corvette
progress_level: 8
armor: nanofluidic-medium
power_plants:
  - {type: quantum-cell, size: 6, count: 2}
engines:
  - {type: inertial-flux, size: 6, count: 2}
weapons:
  - {type: medium-maser, mount: bank, barrels: 3, arcs: [forward, port, starboard]}
  - {type: pulse-maser, mount: bank, barrels: 2, arcs: [port, starboard, aft]}
  - {type: sliver-gun, mount: turret, arcs: [forward, port, starboard]}
defenses:
  - ablative-shield-generator
  - {type: capacitor, count: 8}
  - jammer
systems:
  - command-deck
  - computer-core-good
  - {type: multiphase-radar, count: 4}
  - mass-transceiver
  - symbiotic-hull
  - crew-bunkroom
  - {type: deep-stores, count: 6}

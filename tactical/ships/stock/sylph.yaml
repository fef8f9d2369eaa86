name: Sylph
role: Flux raider. A small craft with a shield, good for a few hits.
hull: escort
progress_level: 8
armor: crystallis-light
power_plants:
  - {type: quantum-cell, size: 3.5, count: 2}
engines:
  - {type: inertial-flux, size: 3, count: 2}
weapons:
  - {type: flux-cannon, mount: bank, arcs: [forward, port, starboard]}
  - {type: em-torpedo, arcs: [forward]}
defenses:
  - ablative-shield-generator
  - {type: capacitor, count: 5}
  - jammer
systems:
  - {type: cockpit, count: 3}
  - {type: multiphase-radar, count: 4}
  - symbiotic-hull
  - crew-bunkroom

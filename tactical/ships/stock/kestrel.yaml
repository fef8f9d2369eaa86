name: Kestrel
role: Gun corvette. Gets close, and screens its friends from missiles.
hull: corvette
progress_level: 7
power_plants:
  - {type: mass-reactor, size: 9, count: 2}
engines:
  - {type: induction-engine, size: 8, count: 2}
weapons:
  - {type: particle-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: particle-beam, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, starboard], count: 2}
launchers:
  - plasma-missile-rack
defenses: [deflection-inducer, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: particle-beam}
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - crew-bunkroom

name: Kestrel
role: Gun corvette. Gets close, and screens its friends from missiles.
hull: corvette
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 9, count: 2}
engines:
  - {type: induction-engine, size: 8, count: 2}
weapons:
  - {type: medium-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: medium-plasma-cannon, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: laser, mount: turret, rapid: true, arcs: [forward, port, starboard], count: 2}
launchers:
  - plasma-missile-rack
defenses: [deflection-inducer, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: medium-plasma-cannon}
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - crew-bunkroom

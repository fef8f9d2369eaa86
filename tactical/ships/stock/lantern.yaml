name: Lantern
role: Fleet destroyer. A little of everything, with its best guns on the beam.
hull: destroyer
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 17, count: 2}
engines:
  - {type: induction-engine, size: 12, count: 2}
weapons:
  - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: matter-beam, mount: turret, arcs: [port, starboard, aft]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, aft]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, starboard, aft]}
  - {type: tractor-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
launchers:
  - {type: plasma-missile-rack, count: 2}
defenses: [deflection-inducer, defense-network, jammer]
systems:
  - command-deck
  - computer-core-ordinary
  - tac-control-ordinary
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - {type: crew-bunkroom, count: 4}

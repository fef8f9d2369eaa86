name: Skua
role: Torpedo boat. Quick, hard to hit, and all its punch is in the bow.
hull: escort
progress_level: 7
plating: [FC]
power_plants:
  - {type: mass-reactor, size: 4.5, count: 2}
engines:
  - {type: induction-engine, size: 4, count: 2}
weapons:
  - {type: matter-torpedo, mount: fixed, arcs: [forward]}
  - {type: plasma-cannon, mount: turret, arcs: [forward, port, starboard]}
defenses: [deflection-inducer, jammer]
systems:
  - {type: cockpit, count: 3}
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - crew-bunkroom

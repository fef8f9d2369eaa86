name: Grapnel
role: Assault ship. It tractors a small ship into its own hex, and sends in the marines.
hull: destroyer
progress_level: 7
armor: cerametal-light
troops: 40
powered_troops: true
power_plants:
  - {type: mass-reactor, size: 19, count: 2}
engines:
  - {type: induction-engine, size: 12, count: 2}
weapons:
  - {type: matter-beam, mount: turret, barrels: 3, arcs: [forward, port, starboard]}
  - {type: tractor-beam, mount: turret, barrels: 4, arcs: [forward, port, starboard], count: 2}
defenses: [deflection-inducer, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: tractor-beam}
  - {type: boarding-pod, count: 2}
  - {type: multiband-radar, count: 4}
  - autosupport
  - {type: crew-bunkroom, count: 6}

name: Caltrop
role: Minelayer. It fights by being somewhere first.
hull: frigate
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 11, count: 2}
engines:
  - {type: induction-engine, size: 9, count: 2}
weapons:
  - {type: matter-beam, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
launchers:
  - type: minelayer
    count: 2
    extra: 15
    load:
      - {propulsion: mine-medium, warhead: mrb, guidance: mass-homing, count: 20}
defenses: [deflection-inducer, jammer]
systems:
  - command-deck
  - {type: multiband-radar, count: 4}
  - autosupport
  - {type: crew-bunkroom, count: 3}

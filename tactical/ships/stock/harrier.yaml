name: Harrier
role: Missile frigate. Strikes from afar, and hides from the reply in its network.
hull: frigate
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 10, count: 2}
engines:
  - {type: induction-engine, size: 6, count: 2}
weapons:
  - {type: matter-beam, mount: turret, arcs: [forward, port, starboard]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, aft]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, starboard, aft]}
launchers:
  - type: missile-tube
    load:
      - {propulsion: missile-medium-pl7, warhead: mrb, guidance: active-radar, count: 6}
  - {type: plasma-missile-rack, count: 2}
defenses: [deflection-inducer, defense-network, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: matter-beam}
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - {type: crew-bunkroom, count: 3}
  - {type: deep-stores, count: 4}

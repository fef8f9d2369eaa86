name: Quiver
role: Arsenal ship. It empties forty cells in one breath, and then it is only a slow gunboat.
hull: destroyer
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 13, count: 2}
engines:
  - {type: induction-engine, size: 8, count: 2}
weapons:
  - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [port, starboard, aft]}
launchers:
  - type: ordnance-cell
    count: 2
    load:
      - {propulsion: missile-light-pl7, warhead: plasma, guidance: active-radar, count: 40}
defenses: [deflection-inducer, defense-network, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: ordnance-cell}
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - {type: crew-bunkroom, count: 4}
  - {type: deep-stores, count: 16}

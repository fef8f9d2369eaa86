name: Onager
role: Nuclear missile frigate. Its birds burn out in two rounds, so it must come close to throw them.
hull: frigate
progress_level: 6
armor: polymeric-light
power_plants:
  - {type: fusion-generator, size: 11, count: 2}
  - {type: fuel-tank, size: 8}
engines:
  - {type: fusion-torch, size: 12, count: 2}
weapons:
  - {type: gauss-gun, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: point-defense-gun, mount: turret, barrels: 2, arcs: [forward, port, aft]}
  - {type: point-defense-gun, mount: turret, barrels: 2, arcs: [forward, starboard, aft]}
launchers:
  - type: missile-tube
    count: 2
    load:
      - {propulsion: missile-light-pl6, warhead: low-yield-nuke, guidance: active-radar, count: 4}
  - che-missile-rack
defenses: [jammer, chaff, decoy-drone]
systems:
  - command-deck
  - computer-core-ordinary
  - {type: fire-control-ordinary, serves: gauss-gun}
  - {type: air-space-radar, count: 4}
  - radio-transceiver
  - life-support-unit
  - {type: crew-bunkroom, count: 3}
  - {type: deep-stores, count: 8}

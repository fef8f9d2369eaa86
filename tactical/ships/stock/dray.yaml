name: Dray
role: Ore hauler. One gun for pirates, and holds enough to soak up a great deal of bad luck.
hull: industrial
progress_level: 6
power_plants:
  - {type: fission-generator, size: 6, count: 2}
engines:
  - {type: fusion-torch, size: 5, count: 2}
weapons:
  - {type: point-defense-gun, mount: turret, arcs: [forward, port, starboard]}
systems:
  - command-deck
  - {type: air-space-radar, count: 4}
  - radio-transceiver
  - life-support-unit
  - {type: crew-quarters, count: 4}
  - workshop
  - {type: cargo-hold, count: 5}
  - {type: cargo-hold, count: 5}
  - {type: cargo-hold, count: 5}
  - {type: cargo-hold, count: 5}

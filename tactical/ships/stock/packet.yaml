name: Packet
role: Mail ship. Small, slow and valuable, which is what tractor beams are for.
hull: hauler
progress_level: 7
plating: all
power_plants:
  - {type: mass-reactor, size: 3, count: 2}
engines:
  - {type: particle-impulse, size: 4, count: 2}
weapons:
  - {type: laser, mount: turret, arcs: [port, starboard, aft]}
systems:
  - command-deck
  - {type: multiband-radar, count: 4}
  - mass-transceiver
  - autosupport
  - {type: crew-quarters, count: 3}
  - security-suite
  - {type: cargo-hold, count: 4}
  - {type: cargo-hold, count: 4}
  - {type: cargo-hold, count: 4}

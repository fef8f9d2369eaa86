name: Caravel
role: Freighter. It carries everything but a reason to stay and fight.
hull: medium-freighter
progress_level: 7
power_plants:
  - {type: mass-reactor, size: 7, count: 2}
engines:
  - {type: particle-impulse, size: 12, count: 2}
weapons:
  - {type: laser, mount: turret, rapid: true, arcs: [port, starboard, aft]}
defenses: [jammer]
systems:
  - command-deck
  - {type: multiband-radar, count: 4}
  - radio-transceiver
  - autosupport
  - {type: crew-quarters, count: 5}
  - {type: escape-pod, count: 3}
  - {type: cargo-hold, count: 12}
  - {type: cargo-hold, count: 12}
  - {type: cargo-hold, count: 12}
  - {type: cargo-hold, count: 12}
  - {type: cargo-hold, count: 12}
  - {type: cargo-hold, count: 12}

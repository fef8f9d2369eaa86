name: Halberd
role: Laser destroyer. A magnetic screen turns slugs and missiles aside, and does nothing against light.
hull: destroyer
progress_level: 6
armor: reflective-light
power_plants:
  - {type: grav-fusion-cell, size: 16, count: 2}
  - {type: fuel-tank, size: 4}
engines:
  - {type: fusion-torch, size: 16, count: 2}
weapons:
  - {type: fusion-laser, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: heavy-x-ray-laser, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: laser, mount: turret, rapid: true, arcs: [forward, port, starboard]}
defenses: [magnetic-screen, jammer]
systems:
  - command-deck
  - computer-core-ordinary
  - {type: fire-control-ordinary, serves: fusion-laser}
  - {type: air-space-radar, count: 4}
  - life-support-unit
  - {type: crew-bunkroom, count: 4}

name: Dirk
role: Fusion Age gunboat. A rail gun with a torch behind it, and a crew who sleep in shifts.
hull: escort
progress_level: 6
power_plants:
  - {type: fusion-generator, size: 4, count: 2}
  - {type: fuel-tank, size: 2}
engines:
  - {type: fusion-torch, size: 6, count: 2}
weapons:
  - {type: medium-rail-cannon, mount: turret, arcs: [forward, port, starboard]}
  - {type: x-ray-laser, mount: sponson, arcs: [forward, aft]}
systems:
  - {type: cockpit, count: 3}
  - {type: air-space-radar, count: 4}
  - life-support-unit
  - crew-bunkroom

name: Sabot
role: Rail corvette. Cheap, blunt and deadly inside two hexes.
hull: corvette
progress_level: 6
armor: alloy-medium
power_plants:
  - {type: fusion-generator, size: 9, count: 2}
  - {type: fuel-tank, size: 4}
engines:
  - {type: fusion-torch, size: 12, count: 2}
weapons:
  - {type: heavy-rail-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: medium-x-ray-laser, mount: turret, arcs: [port, starboard, aft]}
  - {type: point-defense-gun, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
defenses: [jammer, chaff]
systems:
  - command-deck
  - {type: air-space-radar, count: 4}
  - radio-transceiver
  - life-support-unit
  - crew-bunkroom

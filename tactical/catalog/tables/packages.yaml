# Warships table 5-10. A package is its parts, which set its cost and power.
- {id: smp-bomb-rack, name: SMP Bomb Rack, pl: 6, hull: 1, launcher: bomb-rack,
   load: [{propulsion: bomb-medium, warhead: ke-submunition, count: 2}]}
- {id: fusion-bomb-rack, name: Fusion Bomb Rack, pl: 6, hull: 1, launcher: bomb-rack,
   load: [{propulsion: bomb-heavy, warhead: hi-yield-nuke, count: 1}]}
- {id: che-missile-rack, name: CHE Missile Rack, pl: 6, tech: [S], hull: 2, launcher: missile-rack,
   load: [{propulsion: missile-light-pl6, warhead: che, guidance: active-radar, count: 4}]}
- {id: missile-mount, name: Missile Mount, pl: 6, tech: [S], hull: 10, launcher: missile-tube,
   load: [{propulsion: missile-light-pl6, warhead: ke-submunition, guidance: active-radar, count: 10}, {propulsion: missile-light-pl6, warhead: aa-burst, guidance: active-radar, count: 10}]}
- {id: plasma-missile-rack, name: Plasma Missile Rack, pl: 7, tech: [F, G], hull: 2,
   launcher: missile-rack,
   load: [{propulsion: missile-light-pl7, warhead: plasma, guidance: mass-homing, count: 8}]}
- {id: matter-missile-rack, name: Matter Missile Rack, pl: 7, tech: [A, G], hull: 2,
   launcher: missile-rack,
   load: [{propulsion: missile-heavy-pl7, warhead: matter, guidance: mass-homing, count: 2}]}
- {id: ordnance-array, name: Ordnance Array, pl: 7, tech: [A, D, F, G], hull: 20, launcher: ordnance-cell,
   load: [{propulsion: missile-light-pl7, warhead: plasma, guidance: mass-homing, count: 20}, {propulsion: missile-heavy-pl7, warhead: matter, guidance: mass-homing, count: 10}, {propulsion: mine-medium, warhead: mrb, guidance: mass-homing, count: 10}]}
- {id: nova-array, name: Nova Array, pl: 8, tech: [G, C], hull: 10, launcher: ordnance-cell,
   load: [{propulsion: missile-light-pl8, warhead: nova-burst, guidance: ai-probability, count: 40}]}

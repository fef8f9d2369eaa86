# Warships table 5-13. One unit protects covers_hull hull points; steps are penalties to the attacker.
- {id: chaff, name: Chaff, pl: 6, category: countermeasure, hull: 1, cost: 50000, covers_hull: 100,
   missile_steps: 1, sensor_steps: 1, charges: 4, incompatible: [cloaking-unit],
   traits: [chaff]}
- {id: damage-control, name: Damage Control, pl: 6, category: repair, hull_percent: 5, power: 1,
   cost: 100000, damage_check_steps: -2}
- {id: decoy-drone, name: Decoy Drone, pl: 6, tech: [C], category: countermeasure, hull: 1, power: 1,
   cost: 600000, covers_hull: 100, charges: 3, traits: [decoy]}
- {id: jammer, name: Jammer, pl: 6, category: countermeasure, hull: 1, power: 1, cost: 100000,
   covers_hull: 100, missile_steps: 2, sensor_steps: 2, incompatible: [stealth-shield, cloaking-unit],
   traits: [jams]}
- {id: magnetic-screen, name: Magnetic Screen, pl: 6, tech: [S], category: screen, hull: 4, power: 2,
   cost: 400000, covers_hull: 20, projectile_steps: 2, missile_steps: 2, one_screen_rule: true}
- {id: stealth-hull, name: Stealth Hull, pl: 6, tech: [S], category: countermeasure, hull: 2, power: 1,
   cost: 500000, covers_hull: 50, sensor_steps: 2, traits: [active-sensors-only]}
- {id: defense-network, name: Defense Network, pl: 7, tech: [C, F], category: countermeasure, hull: 2,
   power: 2, cost: 500000, covers_hull: 100, charges: 3, traits: [network]}
- {id: deflection-inducer, name: Deflection Inducer, pl: 7, tech: [G], category: screen, hull: 1, power: 2,
   cost: 500000, covers_hull: 20, direct_steps: 2, projectile_steps: 2, missile_steps: 2,
   one_screen_rule: true, traits: [sweeps-debris]}
- {id: particle-screen, name: Particle Screen, pl: 7, tech: [Q], category: screen, hull: 2, power: 3,
   cost: 750000, covers_hull: 20, li: d4, hi: d4, en: d6, one_screen_rule: true, traits: [sweeps-debris]}
- {id: stealth-shield, name: Stealth Shield, pl: 7, tech: [M], category: countermeasure, hull: 2, power: 2,
   cost: 2000000, covers_hull: 100, missile_steps: 3, sensor_steps: 3, incompatible: [jammer]}
- {id: stardrive-scrambler, name: Stardrive Scrambler, pl: 7, tech: [G], category: countermeasure, hull: 1,
   power: 2, cost: 200000, covers_hull: 100, sensor_steps: 4, traits: [drive-detectors-only]}
- {id: repair-bots, name: Repair Bots, pl: 7, tech: [C], category: repair, hull_percent: 5, power: 1,
   cost: 500000, damage_check_steps: -3, traits: [repairs-wound]}
- {id: ablative-shield-generator, name: Ablative Shield Generator, pl: 8, category: screen, hull: 1,
   power: 2, cost: 500000, covers_hull: 20, one_screen_rule: true,
   traits: [needs-capacitor-or-compiler, ablative, sweeps-debris]}
- {id: capacitor, name: Capacitor, pl: 8, category: shield-component, hull: 1, cost: 100000,
   shield_points: 10}
- {id: energy-compiler, name: Energy Compiler, pl: 8, tech: [X], category: shield-component, hull: 1,
   cost: 500000, shield_points: 20, traits: [halves-generator-power]}
- {id: cloaking-unit, name: Cloaking Unit, pl: 8, tech: [M], category: countermeasure, hull: 1, power: 5,
   cost: 1000000, covers_hull: 100, missile_steps: 4, sensor_steps: 4, incompatible: [jammer, chaff]}
- {id: displacer, name: Displacer, pl: 8, tech: [T], category: screen, hull: 2, power: 3, cost: 1000000,
   covers_hull: 20, direct_steps: 3, projectile_steps: 3, missile_steps: 3}
- {id: nanite-repair-array, name: Nanite Repair Array, pl: 9, tech: [C], category: repair, hull_percent: 5,
   power: 2, cost: 1000000, damage_check_steps: -5, traits: [repairs-wound, repairs-mortal]}

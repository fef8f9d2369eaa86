# Warships table 5-10, with grade and spread from the compartment rule. The EMP figures are ours.
- {id: aa-burst, name: AA Burst, pl: 6, size: 1, cost: 5000, accuracy: -2,
   punch: {damage_type: hi, firepower: small, damage: [d8w, d6m, 2d4m], grade: good},
   traits: [area-effect]}
- {id: che, name: CHE, pl: 6, size: 2, cost: 10000,
   punch: {damage_type: en, firepower: light, damage: [d6+1s, d6+1w, d4+2m], grade: ordinary},
   traits: [area-effect], known_as: [CHE mine, ARN missile, CHE missile]}
- {id: ke-submunition, name: KE Submunition, pl: 6, size: 2, cost: 20000, accuracy: -1,
   punch: {damage_type: hi, firepower: light, damage: [d6+2s, d6+2w, d6+4w], grade: ordinary},
   traits: [area-effect, separate-attacks], known_as: [TRS mine, SMP missile]}
- {id: low-yield-nuke, name: Low-yield Nuke, pl: 6, size: 2, cost: 500000,
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, 2d6m], grade: extra-good, spread: 4},
   traits: [area-effect], deliveries: [{by: mine, grade: good, spread: 3}],
   known_as: [NUK mine, NUK missile]}
- {id: hi-yield-nuke, name: Hi-yield Nuke, pl: 6, size: 4, cost: 1000000, accuracy: 1,
   punch: {damage_type: en, firepower: heavy, damage: [2d6w, 2d6m, 2d6c], grade: semi-amazing, spread: all},
   traits: [area-effect], known_as: [TNUK bomb]}
- {id: plasma, name: Plasma, pl: 7, tech: [F], size: 1, cost: 50000, accuracy: -1,
   punch: {damage_type: en, firepower: light, damage: [d6+3w, d8+3w, d6+2m], grade: good},
   traits: [area-effect], known_as: [PLA missile]}
- {id: mrb, name: MRB (Mass Reaction), pl: 7, tech: [D], size: 2, cost: 200000,
   punch: {damage_type: en, firepower: medium, damage: [2d4+1s, 2d4w, d8+1m], grade: extra-good, spread: 4},
   traits: [area-effect],
   deliveries: [{by: size-1, grade: good, spread: 3}, {by: size-4, grade: semi-amazing, spread: all}],
   known_as: [Light MRB missile, Medium MRB missile, Heavy MRB missile]}
- {id: matter, name: Matter, pl: 7, tech: [A], size: 4, cost: 2000000, accuracy: 1,
   punch: {damage_type: en, firepower: super-heavy, damage: [3d6w, 3d6m, 2d6+2c], grade: amazing, spread: all},
   traits: [area-effect], known_as: [antimatter bomb]}
- {id: starload, name: Starload, pl: 8, tech: [D], size: 1, cost: 80000, accuracy: -2,
   punch: {damage_type: en, firepower: light, damage: [2d6w, 2d6m, 2d4c], grade: extra-good},
   traits: [area-effect]}
- {id: nova-burst, name: Nova Burst, pl: 8, tech: [G], size: 2, cost: 500000, accuracy: -1,
   punch: {damage_type: li, firepower: heavy, damage: [2d8w, 2d6m, 2d4c], grade: amazing},
   traits: [area-effect]}
- {id: zero-point, name: Zero Point, pl: 8, tech: [Q], size: 4, cost: 3000000,
   punch: {damage_type: en, firepower: super-heavy, damage: [3d8w, 3d8m, 3d6c], grade: super-amazing, spread: all},
   traits: [area-effect]}
- {id: null-bomb, name: Null Bomb, pl: 9, tech: [X], size: 4, cost: 5000000, accuracy: -1,
   punch: {damage_type: en, firepower: super-heavy, damage: [4d6w, 4d6m, 4d6c], grade: super-amazing, spread: all},
   traits: [area-effect]}
- {id: emp, name: EMP, pl: 6, size: 1, cost: 5000, accuracy: -2,
   punch: {damage_type: en, firepower: small, damage: [3d4s, 3d6s, 2d4w], grade: marginal, traits: [emp], spread: 1},
   traits: [area-effect], known_as: [EMP mine]}

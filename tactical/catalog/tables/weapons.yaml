# Warships tables 5-8, 5-9 and 5-12, with grade and spread from the compartment rule. From the arc cannon
# on, the rows are weapons that only the compartment rule names, scaled from a Warships weapon. Their price,
# accuracy and fire modes are ours: see docs/rules/compartments.md.
- {id: laser, name: Laser, pl: 6, category: beam, hull: 1, power: 2, cost: 100000, accuracy: -2,
   ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d4s, d4w, d4+2w], grade: marginal},
   rapid: {hull: 1, power: 3, cost: 100000}, known_as: [Light laser]}
- {id: ir-laser, name: IR Laser, pl: 6, category: beam, hull: 2, power: 2, cost: 250000, accuracy: -2,
   ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d4+1s, d4+1w, d6+1w], grade: ordinary},
   rapid: {hull: 1, power: 3, cost: 200000}, known_as: [Light IR laser]}
- {id: x-ray-laser, name: X-ray Laser, pl: 6, category: beam, hull: 2, power: 2, cost: 350000,
   accuracy: -2, ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d6+1s, d4+2w, d4m], grade: good},
   rapid: {hull: 1, power: 4, cost: 300000}, known_as: [Light X-ray laser]}
- {id: heavy-laser, name: Heavy Laser, pl: 6, category: beam, hull: 5, power: 5, cost: 2000000,
   accuracy: -1, ranges: [1, 3, 5], modes: [single, battery],
   punch: {damage_type: en, firepower: light, damage: [d6+2s, d6+2w, d6m], grade: ordinary},
   least_component: 4}
- {id: neutron-gun, name: Neutron Gun, pl: 6, category: beam, hull: 7, power: 7, cost: 10000000,
   ranges: [1, 3, 5], modes: [single, battery],
   punch: {damage_type: en, firepower: light, damage: [2d4w, 2d4+2w, 2d4m], grade: extra-good}}
- {id: fusion-laser, name: Fusion Laser, pl: 6, tech: [F], category: beam, hull: 12, power: 12,
   cost: 20000000, accuracy: 1, ranges: [2, 4, 6], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d6w, 2d6+2w, 2d6m], grade: semi-amazing}}
- {id: graser, name: Graser, pl: 6, tech: [Q], category: beam, hull: 15, power: 15, cost: 40000000,
   accuracy: 2, ranges: [3, 6, 9], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [3d4s, 2d4m, 3d4m], grade: semi-amazing}}
- {id: heavy-neutron-gun, name: Heavy Neutron Gun, pl: 6, category: beam, hull: 22, power: 22,
   cost: 60000000, accuracy: 3, ranges: [3, 6, 9], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [2d6w, 2d6m, 2d6+2m], grade: amazing}}
- {id: hydrogen-bore, name: Hydrogen Bore, pl: 6, tech: [F], category: beam, hull: 50, power: 60,
   cost: 100000000, accuracy: 3, ranges: [4, 8, 12], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [3d4w, 3d4m, 3d4c], grade: super-amazing, spread: 2},
   traits: [special-step, area-effect]}
- {id: plasma-cannon, name: Plasma Cannon, pl: 7, tech: [F], category: beam, hull: 3, power: 3,
   cost: 400000, accuracy: -2, ranges: [1, 2, 4], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d6+2w, d8+2w, d6+1m], grade: good},
   rapid: {hull: 1, power: 5, cost: 200000}, known_as: [Light plasma cannon]}
- {id: particle-beam, name: Particle Beam, pl: 7, category: beam, hull: 4, power: 5, cost: 500000,
   accuracy: -2, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d6+3s, d4+1m, d4+3m], grade: extra-good, spread: 1},
   known_as: [Light particle beam]}
- {id: heavy-particle-beam, name: Heavy Particle Beam, pl: 7, category: beam, hull: 6, power: 8,
   cost: 4000000, accuracy: -1, ranges: [2, 4, 6], modes: [single, battery],
   punch: {damage_type: en, firepower: light, damage: [d12+3s, d6+1m, d6+3m], grade: semi-amazing, spread: 2},
   least_component: 4}
- {id: heavy-plasma-cannon, name: Heavy Plasma Beam, pl: 7, tech: [F], category: beam, hull: 8, power: 8,
   cost: 12000000, ranges: [2, 4, 8], modes: [single, battery],
   punch: {damage_type: en, firepower: light, damage: [d8+2w, d12+2w, d8+2m], grade: semi-amazing, spread: 1},
   known_as: [Heavy plasma cannon], least_component: 4}
- {id: matter-beam, name: Matter Beam, pl: 7, tech: [A], category: beam, hull: 11, power: 11,
   cost: 20000000, ranges: [2, 5, 10], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d6+1w, 2d8+1w, 2d8m], grade: semi-amazing},
   traits: [vacuum-only]}
- {id: fusion-beam, name: Fusion Beam, pl: 7, tech: [F], category: beam, hull: 15, power: 15,
   cost: 25000000, accuracy: 1, ranges: [3, 6, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [d12+2w, d12+4w, d8+5m], grade: semi-amazing}}
- {id: quantum-cannon, name: Quantum Cannon, pl: 7, tech: [Q], category: beam, hull: 18, power: 18,
   cost: 50000000, accuracy: 2, ranges: [4, 8, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d8w, 2d6m, 2d4c], grade: semi-amazing}}
- {id: boson-gun, name: Boson Gun, pl: 7, category: beam, hull: 20, power: 20, cost: 80000000, accuracy: 3,
   ranges: [4, 8, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [3d6w, 3d6m, 4d6m], grade: amazing}}
- {id: heavy-matter-beam, name: Heavy Matter Beam, pl: 7, tech: [A], category: beam, hull: 24, power: 24,
   cost: 100000000, accuracy: 3, ranges: [4, 8, 16], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [2d6+1m, 2d8+1m, 2d8c], grade: amazing},
   traits: [vacuum-only]}
- {id: fusion-bore, name: Fusion Bore, pl: 7, tech: [F], category: beam, hull: 60, power: 75,
   cost: 200000000, accuracy: 3, ranges: [5, 10, 15], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [3d6m, 3d4c, 3d6c], grade: super-amazing, spread: 2},
   traits: [special-step, area-effect]}
- {id: maser, name: Maser, pl: 8, category: beam, hull: 4, power: 3, cost: 400000, accuracy: -3,
   ranges: [1, 3, 5], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d6+2w, d4+1m, d6+2m], grade: extra-good},
   rapid: {hull: 1, power: 6, cost: 300000}, known_as: [Light maser cannon]}
- {id: kinetic-lance, name: Kinetic Lance, pl: 8, tech: [X], category: beam, hull: 2, power: 1,
   cost: 750000, accuracy: -3, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: hi, firepower: small, damage: [d4+1w, 2d4w, d4+3m], grade: good},
   known_as: [Light kinetic lance]}
- {id: pulse-maser, name: Pulse Maser, pl: 8, category: beam, hull: 6, power: 4, cost: 4000000,
   accuracy: -1, ranges: [2, 5, 10], modes: [single, battery],
   punch: {damage_type: en, firepower: light, damage: [d8+4w, d8+2m, d12+2m], grade: extra-good},
   rapid: {hull: 2, power: 8, cost: 2000000}}
- {id: em-cannon, name: EM Cannon, pl: 8, category: beam, hull: 8, power: 8, cost: 10000000, accuracy: -1,
   ranges: [3, 6, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: light, damage: [3d6s, 4d6s, 4d8s], grade: extra-good, traits: [emp]}}
- {id: dark-fusion-gun, name: Dark Fusion Gun, pl: 8, tech: [D], category: beam, hull: 15, power: 15,
   cost: 40000000, ranges: [4, 8, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d6w, 3d4m, 2d4+1c], grade: semi-amazing}}
- {id: gatling-maser, name: Gatling Maser, pl: 8, category: beam, hull: 18, power: 36, cost: 50000000,
   accuracy: 1, ranges: [3, 7, 14], modes: [single, battery, burst, autofire],
   punch: {damage_type: en, firepower: medium, damage: [d8+4w, d8+2m, d12+2m], grade: semi-amazing}}
- {id: weak-force-gun, name: Weak Force Gun, pl: 8, tech: [M], category: beam, hull: 25, power: 25,
   cost: 120000000, accuracy: 2, ranges: [5, 10, 15], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [4d4w, 4d4m, 4d4c], grade: amazing}}
- {id: strong-force-gun, name: Strong Force Gun, pl: 8, tech: [M], category: beam, hull: 32, power: 32,
   cost: 150000000, accuracy: 3, ranges: [5, 10, 20], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [3d6+2m, 3d4c, 4d6c], grade: amazing},
   traits: [area-effect]}
- {id: zero-bore, name: Zero Bore, pl: 8, tech: [Q], category: beam, hull: 100, power: 120,
   cost: 300000000, accuracy: 3, ranges: [6, 12, 18], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [4d6m, 3d6c, 3d8c], grade: super-amazing, spread: 2},
   traits: [special-step, area-effect]}
- {id: blacklaser, name: Blacklaser, pl: 9, tech: [D], category: beam, hull: 3, power: 3, cost: 1000000,
   accuracy: -3, ranges: [2, 4, 6], modes: [single, burst, autofire, battery],
   punch: {damage_type: en, firepower: small, damage: [d8w, d12w, d8m], grade: good}}
- {id: tachyon-gun, name: Tachyon Gun, pl: 9, tech: [X], category: beam, hull: 12, power: 12,
   cost: 40000000, ranges: [4, 8, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d8+2w, 2d8m, d8+1c], grade: semi-amazing},
   traits: [ignores-target-speed]}
- {id: string-projector, name: String Projector, pl: 9, tech: [Q, G], category: beam, hull: 24, power: 30,
   cost: 200000000, accuracy: 2, ranges: [6, 12, 24], modes: [single, battery],
   punch: {damage_type: li, firepower: heavy, damage: [4d8w, 3d8m, 3d8c], grade: amazing}}
- {id: point-defense-gun, name: Point Defense Gun, pl: 6, category: projectile, hull: 1, cost: 200000,
   accuracy: -1, ranges: [1, 2, 3], modes: [single, burst, autofire],
   punch: {damage_type: hi, firepower: good, damage: [d4s, d4w, d4+2w], grade: ordinary},
   traits: [defend-or-attack]}
- {id: rail-cannon, name: Rail Cannon, pl: 6, category: projectile, hull: 4, power: 3, cost: 500000,
   ranges: [1, 2, 5], modes: [single, battery],
   punch: {damage_type: hi, firepower: small, damage: [2d4s, d6+2w, d4+1m], grade: good},
   known_as: [Light rail cannon]}
- {id: needle-driver, name: Needle Driver, pl: 6, category: projectile, hull: 6, power: 6, cost: 2000000,
   accuracy: 1, ranges: [1, 3, 5], modes: [burst, autofire],
   punch: {damage_type: hi, firepower: light, damage: [d6+1w, d6+3w, d4+3m], grade: extra-good}}
- {id: gauss-gun, name: Gauss Gun, pl: 6, tech: [S], category: projectile, hull: 8, power: 6,
   cost: 5000000, accuracy: 2, ranges: [2, 4, 6], modes: [single, battery],
   punch: {damage_type: hi, firepower: medium, damage: [d6+1w, d6+2m, d4+1c], grade: semi-amazing}}
- {id: hi-velocity-rail-gun, name: Hi-Velocity Rail Gun, pl: 6, category: projectile, hull: 20, power: 16,
   cost: 50000000, accuracy: 4, ranges: [3, 6, 12], modes: [single, battery],
   punch: {damage_type: hi, firepower: heavy, damage: [d8+2w, d8+2m, d6+2c], grade: amazing}}
- {id: mass-cannon, name: Mass Cannon, pl: 7, tech: [G], category: projectile, hull: 2, power: 3,
   cost: 300000, accuracy: -1, ranges: [1, 3, 5], modes: [single, battery],
   punch: {damage_type: li, firepower: small, damage: [d6+2s, d6+1w, d6+3w], grade: ordinary},
   known_as: [Light mass cannon]}
- {id: heavy-mass-cannon, name: Heavy Mass Cannon, pl: 7, tech: [G], category: projectile, hull: 5,
   power: 6, cost: 2000000, ranges: [2, 4, 6], modes: [single, battery],
   punch: {damage_type: li, firepower: light, damage: [2d6s, 2d6w, 3d6w], grade: good}, least_component: 4}
- {id: accelerator, name: Accelerator, pl: 7, category: projectile, hull: 9, power: 7, cost: 10000000,
   accuracy: 1, ranges: [3, 5, 7], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, 2d6m], grade: extra-good, spread: 1},
   magazine: 16, max_warhead: 2, default_warhead: low-yield-nuke, traits: [area-effect]}
- {id: tach-rifle, name: Tach Rifle, pl: 7, tech: [X], category: projectile, hull: 12, power: 8,
   cost: 30000000, accuracy: 1, ranges: [6, 8, 10], modes: [single, battery],
   punch: {damage_type: hi, firepower: medium, damage: [d12w, d8m, d12m], grade: semi-amazing}}
- {id: heavy-accelerator, name: Heavy Accelerator, pl: 7, category: projectile, hull: 18, power: 14,
   cost: 40000000, accuracy: 3, ranges: [4, 8, 10], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [2d6w, 2d6m, 2d6c], grade: semi-amazing, spread: 1},
   magazine: 32, max_warhead: 4, default_warhead: hi-yield-nuke, traits: [area-effect]}
- {id: antimatter-gun, name: Antimatter Gun, pl: 7, tech: [A], category: projectile, hull: 25, power: 18,
   cost: 80000000, accuracy: 4, ranges: [4, 8, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [3d6w, 3d4m, 3d4c], grade: amazing},
   traits: [area-effect]}
- {id: super-tach-rifle, name: Super Tach Rifle, pl: 7, tech: [X], category: projectile, hull: 40,
   power: 30, cost: 120000000, accuracy: 4, ranges: [8, 10, 14], modes: [single],
   punch: {damage_type: hi, firepower: super-heavy, damage: [2d8m, 2d12m, 2d8c], grade: super-amazing, spread: 2}}
- {id: sliver-gun, name: Sliver Gun, pl: 8, category: projectile, hull: 4, power: 2, cost: 250000,
   accuracy: -2, ranges: [1, 2, 4], modes: [single, burst, autofire],
   punch: {damage_type: hi, firepower: small, damage: [d6+1w, d6+3w, d4+2m], grade: good},
   rapid: {hull: 0, power: 6, cost: 0}}
- {id: neutronium-driver, name: Neutronium Driver, pl: 8, tech: [S], category: projectile, hull: 8,
   power: 4, cost: 4000000, ranges: [2, 4, 8], modes: [single, battery],
   punch: {damage_type: hi, firepower: light, damage: [d6+3w, d6+1m, d6c], grade: extra-good}}
- {id: bomb-projector, name: Bomb Projector, pl: 8, tech: [T], category: projectile, hull: 10, power: 15,
   cost: 15000000, accuracy: -1, ranges: [4, 6, 8], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, 2d6m], grade: extra-good, spread: 1},
   magazine: 16, max_warhead: 2, default_warhead: low-yield-nuke, traits: [area-effect]}
- {id: bomb-salvo, name: Bomb Salvo, pl: 8, tech: [T], category: projectile, hull: 12, power: 18,
   cost: 20000000, accuracy: -1, ranges: [5, 7, 10], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, 2d6m], grade: extra-good, spread: 1},
   magazine: 16, max_warhead: 2, default_warhead: low-yield-nuke, traits: [salvo-of-four, area-effect]}
- {id: kinetic-converter, name: Kinetic Converter, pl: 8, tech: [X], category: projectile, hull: 20,
   power: 10, cost: 50000000, accuracy: 2, ranges: [4, 8, 16], modes: [single, battery],
   punch: {damage_type: li, firepower: heavy, damage: [d12+3w, d12+3m, d12+1c], grade: amazing},
   traits: [area-effect]}
- {id: tunneling-driver, name: Tunneling Driver, pl: 9, tech: [Q], category: projectile, hull: 30,
   power: 15, cost: 90000000, accuracy: 3, ranges: [5, 10, 20], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, 2d6m], grade: extra-good, spread: 1, traits: [ignores-armor, ignores-screens, ignores-ablative]},
   magazine: 16, max_warhead: 2, default_warhead: low-yield-nuke, traits: [area-effect]}
- {id: black-hole-gun, name: Black Hole Gun, pl: 9, tech: [G], category: projectile, hull: 75, power: 40,
   cost: 200000000, accuracy: 1, ranges: [6, 12, 24], modes: [single],
   punch: {damage_type: li, firepower: super-heavy, damage: [3d6m, 4d6m, 3d8c], grade: super-amazing, spread: 2},
   traits: [special-step]}
- {id: cable-gun, name: Cable Gun, pl: 6, tech: [S], category: special, hull: 2, power: 1, cost: 150000,
   accuracy: 1, ranges: [0, 0, 0], modes: [single], traits: [grapple]}
- {id: rf-spike, name: RF Spike, pl: 6, category: special, hull: 3, power: 6, cost: 500000, accuracy: -2,
   ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [3d4s, 3d6s, 2d4w], grade: super-amazing, spread: 2, traits: [never-upgrades, emp]},
   traits: [one-shot]}
- {id: thermal-inducer, name: Thermal Inducer, pl: 6, tech: [X], category: special, hull: 8, power: 12,
   cost: 4000000, accuracy: 3, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6w, d6+1w, d6m], grade: semi-amazing},
   traits: [whole-hex, accuracy-ramps]}
- {id: thermal-nullifier, name: Thermal Nullifier, pl: 6, tech: [X], category: special, hull: 15,
   power: 20, cost: 35000000, accuracy: 3, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6+3w, d6+4w, d6+2m], grade: semi-amazing},
   traits: [whole-hex, hits-intervening, accuracy-ramps]}
- {id: tractor-beam, name: Tractor Beam, pl: 7, tech: [G], category: special, hull: 2, power: 5,
   cost: 500000, accuracy: -1, ranges: [2, 4, 8], modes: [single], traits: [tractor]}
- {id: mass-converter, name: Mass Converter, pl: 7, tech: [M], category: special, hull: 4, power: 6,
   cost: 1000000, accuracy: -4, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d6+3s, d6+3w, d6+2m], grade: good, traits: [ignores-screens], spread: 1},
   known_as: [Light mass converter]}
- {id: matter-torpedo, name: Matter Torpedo, pl: 7, tech: [D], category: torpedo, hull: 5, power: 7,
   cost: 600000, ranges: [2, 4, 8], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, d6+3m], grade: extra-good, spread: 1},
   known_as: [Light matter torpedo]}
- {id: plasma-torpedo, name: Plasma Torpedo, pl: 7, tech: [F], category: torpedo, hull: 10, power: 15,
   cost: 10000000, accuracy: 1, ranges: [3, 6, 9], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [3d6s, 3d6w, d8+3m], grade: amazing}}
- {id: em-torpedo, name: EM Torpedo, pl: 8, tech: [Q], category: torpedo, hull: 3, power: 5, cost: 450000,
   accuracy: -2, ranges: [2, 5, 10], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6+3s, 2d8s, d4+2w], grade: extra-good, traits: [ionizing], spread: 4}}
- {id: neural-inhibitor, name: Neural Inhibitor, pl: 8, tech: [P], category: special, hull: 12, power: 20,
   cost: 40000000, ranges: [1, 2, 3], modes: [single],
   traits: [crew-only, ignores-armor, ignores-screens, ignores-ablative]}
- {id: fission-activator, name: Fission Activator, pl: 8, tech: [M], category: special, hull: 25,
   power: 75, cost: 80000000, ranges: [4, 8, 12], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [2d4m, 2d4+2m, 3d4+2c], grade: amazing},
   traits: [whole-hex]}
- {id: boarding-transporter, name: Boarding Transporter, pl: 9, tech: [T], category: special, hull: 6,
   power: 9, cost: 10000000, ranges: [4, 6, 8], modes: [single], traits: [boarding]}
- {id: null-torpedo, name: Null Torpedo, pl: 9, tech: [X], category: torpedo, hull: 18, power: 25,
   cost: 50000000, accuracy: 2, ranges: [3, 6, 15], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [2d8w, 2d8m, 2d8c], grade: super-amazing, spread: 2},
   traits: [area-effect]}
- {id: code-arranger, name: Code Arranger, pl: 9, tech: [M], category: special, hull: 25, power: 50,
   cost: 100000000, accuracy: 1, ranges: [4, 8, 12], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [d8m, d8+4m, d8c], grade: amazing, traits: [ignores-armor]}}
- {id: arc-cannon, name: Arc Cannon, pl: 6, category: beam, hull: 2, power: 2, cost: 250000, accuracy: -2,
   ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d4+1s, d4+1w, d6+1w], grade: marginal, traits: [emp]}}
- {id: assault-network, name: Assault Network, pl: 6, category: beam, hull: 3, power: 6, cost: 300000,
   accuracy: -2, ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d4s, d4w, d4+2w], grade: ordinary},
   traits: [every-arc]}
- {id: heavy-ir-laser, name: Heavy IR Laser, pl: 6, category: beam, hull: 4, power: 4, cost: 500000,
   accuracy: -2, ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d4+1s, d4+1w, d6+1w], grade: good},
   least_component: 4}
- {id: plasma-network, name: Plasma Network, pl: 7, tech: [F], category: beam, hull: 9, power: 9,
   cost: 1200000, accuracy: -2, ranges: [1, 2, 4], modes: [single],
   punch: {damage_type: en, firepower: small, damage: [d6+2w, d8+2w, d6+1m], grade: good},
   traits: [every-arc]}
- {id: medium-rail-cannon, name: Medium Rail Cannon, pl: 6, category: projectile, hull: 5, power: 3.5,
   cost: 3000000, ranges: [1, 2, 5], modes: [single, battery],
   punch: {damage_type: hi, firepower: light, damage: [2d4s, d6+2w, d4+1m], grade: extra-good}}
- {id: medium-x-ray-laser, name: Medium X-ray Laser, pl: 6, category: beam, hull: 2.5, power: 2.5,
   cost: 2000000, accuracy: -2, ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: light, damage: [d6+1s, d4+2w, d4m], grade: extra-good}}
- {id: medium-plasma-cannon, name: Medium Plasma Cannon, pl: 7, tech: [F], category: beam, hull: 3.5,
   power: 3.5, cost: 2500000, accuracy: -2, ranges: [1, 2, 4], modes: [single],
   punch: {damage_type: en, firepower: light, damage: [d6+2w, d8+2w, d6+1m], grade: extra-good}}
- {id: flux-cannon, name: Flux Cannon, pl: 8, category: beam, hull: 4, power: 5, cost: 3000000,
   accuracy: -2, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: light, damage: [d6+3s, d4+1m, d4+3m], grade: extra-good, spread: 1},
   known_as: [Light flux cannon]}
- {id: heavy-kinetic-lance, name: Heavy Kinetic Lance, pl: 8, tech: [X], category: beam, hull: 4, power: 2,
   cost: 3000000, accuracy: -3, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: hi, firepower: light, damage: [d4+1w, 2d4w, d4+3m], grade: extra-good},
   least_component: 4}
- {id: light-graser, name: Light Graser Cannon, pl: 6, tech: [Q], category: beam, hull: 10, power: 6,
   cost: 40000000, accuracy: 2, ranges: [3, 6, 9], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [3d4s, 2d4m, 3d4m], grade: extra-good, spread: 1}}
- {id: heavy-rail-cannon, name: Heavy Rail Cannon, pl: 6, category: projectile, hull: 8, power: 6,
   cost: 8000000, ranges: [1, 2, 5], modes: [single, battery],
   punch: {damage_type: hi, firepower: medium, damage: [2d4s, d6+2w, d4+1m], grade: semi-amazing},
   least_component: 4}
- {id: heavy-x-ray-laser, name: Heavy X-ray Laser, pl: 6, category: beam, hull: 4, power: 4, cost: 8000000,
   accuracy: -1, ranges: [1, 2, 3], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6+1s, d4+2w, d4m], grade: semi-amazing},
   least_component: 4}
- {id: heavy-matter-torpedo, name: Heavy Matter Torpedo, pl: 7, tech: [D], category: torpedo, hull: 10,
   power: 14, cost: 20000000, accuracy: 1, ranges: [2, 4, 8], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [2d6s, 2d6w, d6+3m], grade: semi-amazing, spread: 2},
   least_component: 4}
- {id: heavy-flux-cannon, name: Heavy Flux Cannon, pl: 8, category: beam, hull: 8, power: 10,
   cost: 30000000, accuracy: 1, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6+3s, d4+1m, d4+3m], grade: semi-amazing, spread: 3},
   least_component: 4}
- {id: medium-maser, name: Medium Maser Cannon, pl: 8, category: beam, hull: 5, power: 3.5, cost: 10000000,
   accuracy: -3, ranges: [1, 3, 5], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6+2w, d4+1m, d6+2m], grade: semi-amazing}}
- {id: heavy-graser, name: Heavy Graser Cannon, pl: 6, tech: [Q], category: beam, hull: 20, power: 12,
   cost: 80000000, accuracy: 2, ranges: [3, 6, 9], modes: [single, battery],
   punch: {damage_type: en, firepower: medium, damage: [3d4s, 2d4m, 3d4m], grade: semi-amazing, spread: 2},
   least_component: 4}
- {id: heavy-mass-converter, name: Heavy Mass Converter, pl: 7, tech: [M], category: special, hull: 8,
   power: 12, cost: 30000000, accuracy: 1, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: medium, damage: [d6+3s, d6+3w, d6+2m], grade: semi-amazing, traits: [ignores-screens], spread: 3},
   least_component: 4}
- {id: heavy-maser, name: Heavy Maser Cannon, pl: 8, category: beam, hull: 8, power: 6, cost: 30000000,
   accuracy: -1, ranges: [1, 3, 5], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [d6+2w, d4+1m, d6+2m], grade: amazing},
   least_component: 4}
- {id: super-heavy-particle-beam, name: Super-Heavy Particle Beam, pl: 7, category: beam, hull: 20,
   power: 25, cost: 120000000, accuracy: 2, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [d6+3s, d4+1m, d4+3m], grade: amazing, spread: 3},
   least_component: 8, traits: [special-step]}
- {id: super-heavy-plasma-cannon, name: Super-Heavy Plasma Cannon, pl: 7, tech: [F], category: beam,
   hull: 15, power: 15, cost: 100000000, accuracy: 2, ranges: [1, 2, 4], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [d6+2w, d8+2w, d6+1m], grade: amazing, spread: 3},
   least_component: 8, traits: [special-step]}
- {id: super-heavy-graser, name: Super-Heavy Graser Cannon, pl: 6, tech: [Q], category: beam, hull: 50,
   power: 30, cost: 200000000, accuracy: 3, ranges: [3, 6, 9], modes: [single],
   punch: {damage_type: en, firepower: heavy, damage: [3d4s, 2d4m, 3d4m], grade: amazing, spread: 3},
   least_component: 8, traits: [special-step]}
- {id: fusion-lance, name: Fusion Lance, pl: 7, tech: [F], category: beam, hull: 30, power: 30,
   cost: 120000000, accuracy: 1, ranges: [3, 6, 12], modes: [single, battery],
   punch: {damage_type: en, firepower: heavy, damage: [d12+2w, d12+4w, d8+5m], grade: amazing, spread: 3}}
- {id: super-heavy-maser, name: Super-Heavy Maser Cannon, pl: 8, category: beam, hull: 20, power: 15,
   cost: 120000000, accuracy: 1, ranges: [1, 3, 5], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [d6+2w, d4+1m, d6+2m], grade: super-amazing, spread: 1},
   least_component: 8, traits: [special-step]}
- {id: super-heavy-mass-converter, name: Super-Heavy Mass Converter, pl: 7, tech: [M], category: special,
   hull: 20, power: 30, cost: 400000000, accuracy: 5, ranges: [2, 4, 6], modes: [single],
   punch: {damage_type: en, firepower: super-heavy, damage: [d6+3s, d6+3w, d6+2m], grade: super-amazing, traits: [ignores-screens], spread: all},
   least_component: 8}
- {id: wormhole-generator, name: Wormhole Generator, pl: 9, tech: [G], category: projectile, hull: 150,
   power: 80, cost: 800000000, accuracy: 4, ranges: [6, 12, 24], modes: [single],
   punch: {damage_type: li, firepower: super-heavy, damage: [3d6m, 4d6m, 3d8c], grade: super-amazing, spread: all},
   traits: [special-step]}

# Warships table 5-3.
- {id: solar-cell, name: Solar Cell, pl: 6, tech: [S], power_per_hull: 1.5, min_size: 4, base_cost: 500000,
   cost_per_hull: 200000}
- {id: fission-generator, name: Fission Generator, pl: 6, power_per_hull: 1.5, min_size: 4,
   base_cost: 1000000, cost_per_hull: 100000}
- {id: fusion-generator, name: Fusion Generator, pl: 6, tech: [F], power_per_hull: 2, min_size: 2,
   base_cost: 1000000, cost_per_hull: 200000, needs_fuel: true, traits: [noisy]}
- {id: grav-fusion-cell, name: Grav-fusion Cell, pl: 6, tech: [G], power_per_hull: 2.5, min_size: 4,
   base_cost: 2000000, cost_per_hull: 200000, needs_fuel: true, traits: [noisy]}
- {id: fuel-tank, name: Fuel Tank, pl: 6, base_cost: 50000, cost_per_hull: 10000}
- {id: tachyonic-collider, name: Tachyonic Collider, pl: 7, tech: [Q], power_per_hull: 2.5, min_size: 2,
   base_cost: 1000000, cost_per_hull: 100000}
- {id: antimatter-reactor, name: Antimatter Reactor, pl: 7, tech: [A], power_per_hull: 3, min_size: 3,
   base_cost: 4000000, cost_per_hull: 400000, traits: [noisy]}
- {id: mass-reactor, name: Mass Reactor, pl: 7, tech: [D], power_per_hull: 3.5, min_size: 2,
   base_cost: 2000000, cost_per_hull: 250000}
- {id: dynamic-mass-reactor, name: Dynamic Mass Reactor, pl: 8, tech: [D], power_per_hull: 4, min_size: 1,
   base_cost: 3000000, cost_per_hull: 200000}
- {id: matter-converter, name: Matter Converter, pl: 8, tech: [M, X], power_per_hull: 4.5, min_size: 2,
   base_cost: 4000000, cost_per_hull: 200000}
- {id: quantum-cell, name: Quantum Cell, pl: 8, tech: [Q], power_per_hull: 5, min_size: 3,
   base_cost: 5000000, cost_per_hull: 400000}
- {id: singularity-generator, name: Singularity Generator, pl: 9, tech: [G], power_per_hull: 6,
   min_size: 20, base_cost: 10000000, cost_per_hull: 500000}

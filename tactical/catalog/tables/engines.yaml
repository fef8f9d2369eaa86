# Warships table 5-4.
- {id: planetary-thruster, name: Planetary Thruster, pl: 6, power_per_hull: 1, min_size: 1,
   base_cost: 200000, cost_per_hull: 50000, fusion_age_scale: true,
   accelerations: [[5, 0.1], [10, 0.25], [15, 0.5], [20, 1]]}
- {id: photon-sail, name: Photon Sail, pl: 6, min_size: 5, base_cost: 500000, cost_per_hull: 50000,
   fusion_age_scale: true, traits: [fragile],
   accelerations: [[10, 0.02], [15, 0.05], [20, 0.1], [30, 0.15], [40, 0.2], [50, 0.25]]}
- {id: fusion-torch, name: Fusion Torch, pl: 6, power_per_hull: 0.33, min_size: 3, base_cost: 500000,
   cost_per_hull: 100000, fusion_age_scale: true,
   accelerations: [[5, 0.5], [10, 1], [15, 1.5], [20, 2], [30, 3], [40, 4], [50, 5]]}
- {id: ion-engine, name: Ion Engine, pl: 6, tech: [S], power_per_hull: 0.5, min_size: 2, base_cost: 800000,
   cost_per_hull: 200000, fusion_age_scale: true,
   accelerations: [[10, 0.5], [15, 1], [20, 1.5], [30, 2], [40, 3], [50, 4]]}
- {id: particle-impulse, name: Particle Impulse, pl: 7, power_per_hull: 0.75, min_size: 4,
   base_cost: 500000, cost_per_hull: 300000,
   accelerations: [[5, 0.5], [10, 1], [15, 1.5], [20, 2], [30, 2.5], [40, 3], [50, 4]]}
- {id: induction-engine, name: Induction Engine, pl: 7, tech: [G], power_per_hull: 1, min_size: 2,
   base_cost: 1000000, cost_per_hull: 500000,
   accelerations: [[5, 1], [10, 2], [15, 3], [20, 4], [30, 5], [40, 6], [50, 8]]}
- {id: inertial-flux, name: Inertial Flux Engine, pl: 8, tech: [X], power_per_hull: 1, min_size: 1,
   base_cost: 2000000, cost_per_hull: 500000,
   accelerations: [[5, 2], [10, 3], [15, 4], [20, 5], [30, 6], [40, 8], [50, 10]]}
- {id: gravitic-redirector, name: Gravitic Redirector, pl: 8, tech: [G], power_per_hull: 0.67, min_size: 3,
   base_cost: 3000000, cost_per_hull: 1000000,
   accelerations: [[5, 2], [10, 4], [15, 6], [20, 8], [30, 10], [40, 12], [50, 16]]}
- {id: spatial-compressor, name: Spatial Compressor, pl: 9, tech: [T], power_per_hull: 2, min_size: 4,
   base_cost: 1500000, cost_per_hull: 200000,
   accelerations: [[5, 3], [10, 6], [15, 9], [20, 12], [30, 15], [40, 18], [50, 20]]}

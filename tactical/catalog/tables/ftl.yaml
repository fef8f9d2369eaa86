# Warships table 5-5.
- {id: jump-drive, name: Jump Drive, pl: 6, tech: [T], power_per_hull: 1, min_size: 5, base_cost: 4000000,
   cost_per_hull: 1000000, hull_percent: 10, traits: [unstable]}
- {id: wormhole-screen, name: Wormhole Screen, pl: 6, tech: [M], power_per_hull: 2, min_size: 1,
   base_cost: 1000000, cost_per_hull: 200000, hull_percent: 5}
- {id: gate-activator, name: Gate Activator, pl: 7, tech: [T], power_per_hull: 2, min_size: 1,
   base_cost: 500000, cost_per_hull: 100000, hull_percent: 1}
- {id: hyperdrive, name: Hyperdrive, pl: 7, tech: [X], power_per_hull: 3, min_size: 4, base_cost: 5000000,
   cost_per_hull: 2000000}
- {id: stardrive, name: Stardrive, pl: 7, tech: [G], power_per_hull: 3, min_size: 3, base_cost: 2000000,
   cost_per_hull: 1000000, hull_percent: 5, needs_plant: mass-reactor, traits: [unstable]}
- {id: drivewave, name: Drivewave, pl: 8, tech: [G], power_per_hull: 3, min_size: 2, base_cost: 3000000,
   cost_per_hull: 1500000, hull_percent: 5, needs_plant: mass-reactor}
- {id: spacefold-drive, name: Spacefold Drive, pl: 8, tech: [T], power_per_hull: 4, min_size: 4,
   base_cost: 8000000, cost_per_hull: 2000000, hull_percent: 10}
- {id: psychoportive-drive, name: Psychoportive Drive, pl: 8, tech: [P], power_per_hull: 1, min_size: 10,
   base_cost: 6000000, cost_per_hull: 200000, hull_percent: 10}
- {id: transcendent-drive, name: Transcendent Drive, pl: 9, tech: [P], power_per_hull: 1, min_size: 4,
   base_cost: 12000000, cost_per_hull: 400000, hull_percent: 10}
- {id: warpdrive, name: Warpdrive, pl: 9, tech: [X], power_per_hull: 2, min_size: 2, base_cost: 10000000,
   cost_per_hull: 5000000, traits: [unstable]}

# Warships tables 5-6 and 5-17.
- {id: life-support-unit, name: Life Support, pl: 6, category: life-support, hull: 1, power: 1,
   cost: 100000, covers_hull: 20}
- {id: crew-bunkroom, name: Crew or Troop Bunkroom, pl: 6, category: accommodation, hull: 3, cost: 40000,
   people: 20, aliases: [troop-bunkroom, passenger-bunkroom-3rd-class]}
- {id: cabin, name: Cabin, pl: 6, category: accommodation, hull: 1, cost: 20000, people: 2}
- {id: crew-quarters, name: Crew Quarters, pl: 6, category: accommodation, hull: 2, cost: 20000, people: 6,
   aliases: [troop-quarters, passenger-quarters]}
- {id: seating-deck, name: Seating Deck, pl: 6, category: accommodation, hull: 2, cost: 10000, people: 20}
- {id: passenger-suite-1st-class, name: Passenger Quarters, pl: 6, category: accommodation, hull: 2,
   cost: 50000, people: 2, aliases: [staterooms-1st-class, troop-staterooms-1st-class]}
- {id: passenger-suite-2nd-class, name: Passenger Quarters (second class), pl: 6, category: accommodation,
   hull: 2, cost: 50000, people: 4, aliases: [staterooms-2nd-class, troop-staterooms-2nd-class]}
- {id: cryogenics-unit, name: Cryogenics Unit, pl: 6, category: accommodation, hull: 2, power: 1,
   cost: 100000, people: 12}
- {id: hydroponics-bay, name: Hydroponics Bay, pl: 6, category: stores, hull: 2, power: 1, cost: 75000}
- {id: recycler-unit, name: Recycler Unit, pl: 6, category: stores, hull: 1, power: 1, cost: 300000}
- {id: deep-stores, name: Deep Stores, pl: 6, category: stores, hull: 1, cost: 5000}
- {id: spin-system, name: Spin Structure, pl: 6, category: gravity, hull_percent: 5, cost: 50000}
- {id: autosupport, name: Autosupport, pl: 7, category: life-support, hull: 1, power: 1, cost: 200000,
   covers_hull: 40}
- {id: life-suspension-unit, name: Life Suspension Unit, pl: 7, tech: [S], category: accommodation,
   hull: 1, power: 1, cost: 250000, people: 12}
- {id: symbiotic-hull, name: Symbiotic Hull, pl: 8, tech: [P, M], category: life-support, hull: 1,
   power: 1, cost: 250000, covers_hull: 100}
- {id: airlock, name: Airlock, pl: 6, category: hangar, hull: 1, cost: 10000}
- {id: brig, name: Brig, pl: 6, category: accommodation, hull: 2, cost: 20000, capacity_unit: prisoners,
   capacity: 4}
- {id: cargo-space, name: Cargo Space, pl: 6, category: cargo, hull: 1, cost: 10000,
   capacity_unit: cubic-metres, capacity: 24}
- {id: cargo-bay, name: Cargo Bay, pl: 6, category: cargo, hull: 2, cost: 20000,
   capacity_unit: cubic-metres, capacity: 50}
- {id: cargo-hold, name: Cargo Hold, pl: 6, category: cargo, hull: 3, cost: 50000,
   capacity_unit: cubic-metres, capacity: 100}
- {id: docking-clamp, name: Docking Clamps, pl: 6, category: hangar, hull: 2, cost: 50000,
   capacity_unit: craft-hull, capacity: 10}
- {id: escape-pod, name: Escape Pod, pl: 6, category: hangar, hull: 1, cost: 50000, capacity_unit: people,
   capacity: 10}
- {id: fuel-collector, name: Fuel Collectors, pl: 6, category: fuel, hull: 2, cost: 100000,
   capacity_unit: fuel-hull-per-day, capacity: 1}
- {id: hangar, name: Hangar, pl: 6, category: hangar, hull: 1, cost: 25000, base_cost: 100000,
   capacity_unit: craft-hull, capacity: 1}
- {id: lab-section, name: Lab Section, pl: 6, category: accommodation, hull: 2, cost: 100000,
   capacity_unit: people, capacity: 4}
- {id: magazine, name: Magazine, pl: 6, category: misc, hull: 1, cost: 50000, capacity_unit: ordnance-size,
   capacity: 4}
- {id: reentry-capsule, name: Reentry Capsule, pl: 6, category: hangar, hull: 0.5, cost: 5000,
   capacity_unit: people, capacity: 2}
- {id: sick-bay, name: Sick Bay, pl: 6, category: misc, hull: 2, cost: 150000, capacity_unit: beds,
   capacity: 4}
- {id: workshop, name: Workshop, pl: 6, category: misc, hull: 2, power: 1, cost: 20000}
- {id: accumulator, name: Accumulator, pl: 7, tech: [S], category: power, hull: 1, cost: 40000,
   capacity_unit: power, capacity: 10}
- {id: autocargo, name: Autocargo, pl: 7, category: cargo, hull: 1, power: 1, cost: 30000,
   capacity_unit: cargo-hull, capacity: 6}
- {id: boarding-pod, name: Boarding Pod, pl: 7, category: hangar, hull: 2, cost: 200000,
   capacity_unit: troops, capacity: 10}
- {id: evac-system, name: Evac System, pl: 7, category: hangar, hull: 4, cost: 250000,
   capacity_unit: people, capacity: 40, extra_hull: 1, extra_cost: 50000, extra_capacity: 20}
- {id: fabrication-facility, name: Fabrication Facility, pl: 7, category: misc, hull: 4, power: 2,
   cost: 200000}
- {id: ordnance-transfer-system, name: Ordnance Transfer System, pl: 7, category: hangar, hull: 2,
   power: 2, cost: 150000, traits: [rearms-quickly]}
- {id: security-suite, name: Security Suite, pl: 7, category: command, hull: 1, power: 1, cost: 200000,
   capacity_unit: ship-hull, capacity: 40}
- {id: stabilizer, name: Stabilizer, pl: 7, tech: [G, X], category: engine, hull_percent: 5, power: 1,
   cost: 200000, capacity_unit: maneuver-class, capacity: 1, traits: [stabilizes]}
- {id: holofield-bay, name: Holofield Bay, pl: 8, tech: [Q, C], category: misc, hull: 1, power: 1,
   cost: 100000}
- {id: nanomanufacture-bay, name: Nanomanufacture Bay, pl: 8, tech: [S, C], category: misc, hull: 4,
   power: 4, cost: 500000}

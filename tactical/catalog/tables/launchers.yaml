# Warships table 5-10. Capacity is in size points.
- {id: bomb-rack, name: Bomb Rack, pl: 6, hull: 1, cost: 10000, rate_of_fire: all, carries: [bomb],
   capacity: 4}
- {id: bomb-bay, name: Bomb Bay, pl: 6, hull: 10, power: 1, cost: 100000, rate_of_fire: 10,
   carries: [bomb], reload_in_space: true, capacity: 40, extra_hull: 1, extra_cost: 10000,
   extra_capacity: 4}
- {id: minelayer, name: Minelayer, pl: 6, hull: 5, power: 2, cost: 100000, rate_of_fire: 10,
   carries: [mine], capacity: 10, extra_hull: 5, extra_power: 2, extra_cost: 50000, extra_capacity: 10}
- {id: missile-rack, name: Missile Rack, pl: 6, hull: 2, power: 1, cost: 50000, rate_of_fire: 4,
   carries: [missile], capacity: 8}
- {id: missile-tube, name: Missile Tube, pl: 6, hull: 3, power: 1, cost: 100000, rate_of_fire: 1,
   carries: [missile], reload_in_space: true, capacity: 12, extra_hull: 1, extra_cost: 50000,
   extra_capacity: 4}
- {id: ordnance-cell, name: Ordnance Cell Array, pl: 7, hull: 10, power: 2, cost: 1000000,
   rate_of_fire: all, carries: [missile, bomb, mine], capacity: 40, extra_hull: 1, extra_cost: 25000,
   extra_capacity: 4}

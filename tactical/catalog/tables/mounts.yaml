# Warships, pages 71 and 72.
- {id: standard, name: Standard mount, hull_multiplier: 1, cost_multiplier: 1, arcs: 1, min_pl: 6,
   categories: [beam, projectile, torpedo, special]}
- {id: fixed, name: Fixed mount, hull_multiplier: 0.75, cost_multiplier: 0.75, arcs: 1, off_line_steps: 3,
   min_pl: 6, categories: [beam, projectile, torpedo]}
- {id: turret, name: Turret, hull_multiplier: 1.25, cost_multiplier: 1.25, arcs: 3, min_pl: 6,
   categories: [beam, projectile, torpedo, special]}
- {id: sponson, name: Sponson, hull_multiplier: 1, cost_multiplier: 1.25, arcs: 2, min_pl: 6,
   categories: [beam, projectile, torpedo, special]}
- {id: bank, name: Bank, hull_multiplier: 1, cost_multiplier: 1.25, arcs: 3, min_pl: 8, categories: [beam]}

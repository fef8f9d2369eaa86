# Warships table 5-2. li, hi and en are low impact, high impact and energy.
- {id: polymeric-light, name: Light Polymeric, pl: 6, weight: light, li: d4-1, hi: d4-1, en: d4-2,
   hull_percent: 2.5, cost_per_hull: 50000, min_ship_class: small}
- {id: reflective-light, name: Light Reflective, pl: 6, weight: light, li: d4-3, hi: d4-2, en: d6-1,
   hull_percent: 2.5, cost_per_hull: 50000, min_ship_class: small}
- {id: alloy-medium, name: Medium Alloy, pl: 6, weight: medium, li: d4+1, hi: d4+1, en: d4,
   hull_percent: 5, cost_per_hull: 150000, min_ship_class: small}
- {id: polymeric-medium, name: Medium Polymeric, pl: 6, weight: medium, li: d4, hi: d4, en: d4-1,
   hull_percent: 5, cost_per_hull: 100000, min_ship_class: small}
- {id: reflective-medium, name: Medium Reflective, pl: 6, weight: medium, li: d4-2, hi: d4-1, en: d6,
   hull_percent: 5, cost_per_hull: 100000, min_ship_class: small}
- {id: alloy-heavy, name: Heavy Alloy, pl: 6, weight: heavy, li: d6+1, hi: d6+1, en: d6, hull_percent: 10,
   cost_per_hull: 300000, min_ship_class: light}
- {id: reflective-heavy, name: Heavy Reflective, pl: 6, weight: heavy, li: d4, hi: d4, en: d8+1,
   hull_percent: 10, cost_per_hull: 200000, min_ship_class: light}
- {id: alloy-super-heavy, name: Super-Heavy Alloy, pl: 6, weight: super-heavy, li: d6+3, hi: d6+3,
   en: d6+2, hull_percent: 20, cost_per_hull: 600000, min_ship_class: medium}
- {id: cerametal-light, name: Light Cerametal, pl: 7, weight: light, li: d6-1, hi: d6-1, en: d6-1,
   hull_percent: 2.5, cost_per_hull: 100000, min_ship_class: small}
- {id: cerametal-medium, name: Medium Cerametal, pl: 7, weight: medium, li: d4+1, hi: d4+1, en: d4+1,
   hull_percent: 5, cost_per_hull: 200000, min_ship_class: small}
- {id: neutronite-medium, name: Medium Neutronite, pl: 7, tech: [S], weight: medium, li: d6+1, hi: d6+1,
   en: d6+1, hull_percent: 5, cost_per_hull: 500000, min_ship_class: small}
- {id: reactive-medium, name: Medium Reactive, pl: 7, weight: medium, li: d4+2, hi: d6, en: d4,
   hull_percent: 5, cost_per_hull: 150000, min_ship_class: small}
- {id: cerametal-heavy, name: Heavy Cerametal, pl: 7, weight: heavy, li: d8, hi: d8, en: d8,
   hull_percent: 10, cost_per_hull: 400000, min_ship_class: light}
- {id: neutronite-heavy, name: Heavy Neutronite, pl: 7, tech: [S], weight: heavy, li: d8+1, hi: d8+1,
   en: d8+1, hull_percent: 10, cost_per_hull: 1000000, min_ship_class: light}
- {id: reactive-heavy, name: Heavy Reactive, pl: 7, weight: heavy, li: 2d4+1, hi: d8, en: d4+1,
   hull_percent: 10, cost_per_hull: 300000, min_ship_class: light}
- {id: neutronite-super-heavy, name: Super-Heavy Neutronite, pl: 7, tech: [S], weight: super-heavy,
   li: d8+3, hi: d8+3, en: d8+3, hull_percent: 20, cost_per_hull: 2000000, min_ship_class: medium}
- {id: reactive-super-heavy, name: Super-Heavy Reactive, pl: 7, weight: super-heavy, li: 2d4+3, hi: d8+2,
   en: d4+3, hull_percent: 20, cost_per_hull: 600000, min_ship_class: medium}
- {id: crystallis-light, name: Light Crystallis, pl: 8, tech: [P, X], weight: light, li: d6-1, hi: d6,
   en: d6+2, hull_percent: 2.5, cost_per_hull: 250000, min_ship_class: small}
- {id: nanofluidic-light, name: Light Nanofluidic, pl: 8, tech: [S, C], weight: light, li: d8-1, hi: d8-1,
   en: d8, hull_percent: 2.5, cost_per_hull: 500000, min_ship_class: small}
- {id: crystallis-medium, name: Medium Crystallis, pl: 8, tech: [P, X], weight: medium, li: d6, hi: d6+1,
   en: 2d4+1, hull_percent: 5, cost_per_hull: 500000, min_ship_class: small}
- {id: nanofluidic-medium, name: Medium Nanofluidic, pl: 8, tech: [S, C], weight: medium, li: 2d4, hi: 2d4,
   en: 2d4, hull_percent: 5, cost_per_hull: 1000000, min_ship_class: small}
- {id: nanofluidic-heavy, name: Heavy Nanofluidic, pl: 8, tech: [S, C], weight: heavy, li: 2d4+1,
   hi: 2d4+2, en: 2d4+1, hull_percent: 10, cost_per_hull: 2000000, min_ship_class: light}
- {id: nanofluidic-super-heavy, name: Super-Heavy Nanofluidic, pl: 8, tech: [S, C], weight: super-heavy,
   li: 2d4+3, hi: 2d4+4, en: 2d4+3, hull_percent: 20, cost_per_hull: 4000000, min_ship_class: medium}

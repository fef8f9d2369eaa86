# Warships table 5-10. Endurance is in rounds.
- {id: bomb-light, name: Light Bomb, pl: 6, kind: bomb, size: 1, max_warhead: 1, cost: 5000, accuracy: -3}
- {id: bomb-medium, name: Medium Bomb, pl: 6, kind: bomb, size: 2, max_warhead: 2, cost: 10000,
   accuracy: -2}
- {id: bomb-heavy, name: Heavy Bomb, pl: 6, kind: bomb, size: 4, max_warhead: 4, cost: 20000, accuracy: -1}
- {id: mine-light, name: Light Mine, pl: 6, kind: mine, size: 1, max_warhead: 1, cost: 5000, accuracy: -3}
- {id: mine-medium, name: Medium Mine, pl: 6, kind: mine, size: 2, max_warhead: 2, cost: 10000,
   accuracy: -2}
- {id: mine-heavy, name: Heavy Mine, pl: 6, kind: mine, size: 4, max_warhead: 4, cost: 20000, accuracy: -1}
- {id: rocket-chemical, name: Chemical Rocket, pl: 6, kind: missile, size: 2, max_warhead: 1, cost: 15000,
   accuracy: 2, endurance: 2, acceleration: 2, fusion_age_scale: true}
- {id: missile-light-pl6, name: Light Missile (PL 6), pl: 6, tech: [S], kind: missile, size: 2,
   max_warhead: 2, cost: 25000, endurance: 2, acceleration: 4, fusion_age_scale: true, graded_as: 1}
- {id: missile-heavy-pl6, name: Heavy Missile (PL 6), pl: 6, tech: [S], kind: missile, size: 4,
   max_warhead: 4, cost: 50000, accuracy: 1, endurance: 4, acceleration: 3, fusion_age_scale: true}
- {id: missile-light-pl7, name: Light Missile (PL 7), pl: 7, tech: [Q, G], kind: missile, size: 1,
   max_warhead: 1, cost: 40000, accuracy: -1, endurance: 4, acceleration: 6}
- {id: missile-medium-pl7, name: Medium Missile (PL 7), pl: 7, tech: [Q, G], kind: missile, size: 2,
   max_warhead: 2, cost: 60000, endurance: 6, acceleration: 5}
- {id: missile-heavy-pl7, name: Heavy Missile (PL 7), pl: 7, tech: [Q, G], kind: missile, size: 4,
   max_warhead: 4, cost: 100000, accuracy: 1, endurance: 8, acceleration: 4}
- {id: missile-light-pl8, name: Light Missile (PL 8), pl: 8, tech: [X], kind: missile, size: 1,
   max_warhead: 2, cost: 50000, accuracy: -2, endurance: 6, acceleration: 8}
- {id: missile-medium-pl8, name: Medium Missile (PL 8), pl: 8, tech: [X], kind: missile, size: 2,
   max_warhead: 4, cost: 100000, accuracy: -1, endurance: 10, acceleration: 6}
- {id: missile-tachyon, name: Tachyon Missile, pl: 9, tech: [Q], kind: missile, size: 4, max_warhead: 4,
   cost: 500000, instant: true}

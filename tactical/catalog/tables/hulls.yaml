# Warships tables 5-1, 5-18 and 6-1.
- {id: fighter, name: Fighter, category: military, ship_class: small, hull_points: 10, five_percent: 0.5,
   ten_percent: 1, toughness: small, target_modifier: 3, maneuver_class: 4, stun: 5, wound: 5, mortal: 3,
   critical: 2, crew: 1, cost: 350000, layout: small-2, zone_limit: 7}
- {id: strike-fighter, name: Strike fighter, category: military, ship_class: small, hull_points: 15,
   five_percent: 1, ten_percent: 1.5, toughness: small, target_modifier: 3, maneuver_class: 4, stun: 8,
   wound: 8, mortal: 4, critical: 2, crew: 2, cost: 500000, layout: small-2, zone_limit: 10}
- {id: cutter, name: Cutter, category: military, ship_class: small, hull_points: 20, five_percent: 1,
   ten_percent: 2, toughness: small, target_modifier: 2, maneuver_class: 4, stun: 10, wound: 10, mortal: 5,
   critical: 3, crew: 4, cost: 600000, layout: small-2, zone_limit: 14}
- {id: scout, name: Scout, category: military, ship_class: small, hull_points: 30, five_percent: 1.5,
   ten_percent: 3, toughness: small, target_modifier: 2, maneuver_class: 4, stun: 15, wound: 15, mortal: 8,
   critical: 4, crew: 6, cost: 800000, layout: small-4, zone_limit: 10}
- {id: escort, name: Escort, category: military, ship_class: small, hull_points: 40, five_percent: 2,
   ten_percent: 4, toughness: small, target_modifier: 2, maneuver_class: 4, stun: 20, wound: 20,
   mortal: 10, critical: 5, crew: 10, cost: 1000000, layout: small-4, zone_limit: 14}
- {id: corvette, name: Corvette, category: military, ship_class: light, hull_points: 80, bonus_points: 8,
   five_percent: 4, ten_percent: 8, toughness: light, target_modifier: 1, maneuver_class: 3, stun: 20,
   wound: 20, mortal: 10, critical: 5, crew: 20, cost: 5000000, layout: light, zone_limit: 22}
- {id: frigate, name: Frigate, category: military, ship_class: light, hull_points: 120, bonus_points: 12,
   five_percent: 6, ten_percent: 12, toughness: light, target_modifier: 1, maneuver_class: 3, stun: 30,
   wound: 30, mortal: 15, critical: 8, crew: 60, cost: 15000000, layout: light, zone_limit: 33}
- {id: destroyer, name: Destroyer, category: military, ship_class: light, hull_points: 160,
   bonus_points: 16, five_percent: 8, ten_percent: 16, toughness: light, target_modifier: 1,
   maneuver_class: 3, stun: 40, wound: 40, mortal: 20, critical: 10, crew: 80, cost: 30000000,
   layout: light, zone_limit: 44}
- {id: light-cruiser, name: Light cruiser, category: military, ship_class: medium, hull_points: 320,
   bonus_points: 64, five_percent: 16, ten_percent: 32, toughness: medium, maneuver_class: 2, stun: 40,
   wound: 40, mortal: 20, critical: 10, crew: 240, cost: 50000000, layout: medium, zone_limit: 75}
- {id: heavy-cruiser, name: Heavy cruiser, category: military, ship_class: medium, hull_points: 400,
   bonus_points: 80, five_percent: 20, ten_percent: 40, toughness: medium, maneuver_class: 2, stun: 45,
   wound: 45, mortal: 23, critical: 12, crew: 300, cost: 100000000, layout: medium, zone_limit: 96}
- {id: armored-cruiser, name: Armored cruiser, category: military, ship_class: medium, hull_points: 480,
   bonus_points: 96, five_percent: 24, ten_percent: 48, toughness: medium, target_modifier: -1,
   maneuver_class: 2, stun: 60, wound: 60, mortal: 30, critical: 15, crew: 360, cost: 200000000,
   layout: medium, zone_limit: 115}
- {id: battlecruiser, name: Battlecruiser, category: military, ship_class: heavy, hull_points: 960,
   bonus_points: 288, five_percent: 48, ten_percent: 96, toughness: heavy, target_modifier: -2,
   maneuver_class: 1, stun: 60, wound: 60, mortal: 30, critical: 15, crew: 960, cost: 500000000,
   layout: heavy, zone_limit: 156}
- {id: battleship, name: Battleship, category: military, ship_class: heavy, hull_points: 1200,
   bonus_points: 360, five_percent: 60, ten_percent: 120, toughness: heavy, target_modifier: -2,
   maneuver_class: 1, stun: 75, wound: 75, mortal: 38, critical: 19, crew: 1200, cost: 1000000000,
   layout: heavy, zone_limit: 195}
- {id: fleet-carrier, name: Fleet carrier, category: military, ship_class: heavy, hull_points: 1600,
   bonus_points: 480, five_percent: 80, ten_percent: 160, toughness: heavy, target_modifier: -3,
   maneuver_class: 1, stun: 100, wound: 100, mortal: 50, critical: 25, crew: 1600, cost: 1500000000,
   layout: heavy, zone_limit: 260}
- {id: dreadnought, name: Dreadnought, category: military, ship_class: super-heavy, hull_points: 3200,
   bonus_points: 1600, five_percent: 160, ten_percent: 320, toughness: super-heavy, target_modifier: -3,
   maneuver_class: 1, stun: 100, wound: 100, mortal: 50, critical: 25, crew: 3200, cost: 2000000000,
   layout: super-heavy, zone_limit: 480}
- {id: super-carrier, name: Super-carrier, category: military, ship_class: super-heavy, hull_points: 4000,
   bonus_points: 2000, five_percent: 200, ten_percent: 400, toughness: super-heavy, target_modifier: -4,
   maneuver_class: 1, stun: 125, wound: 125, mortal: 63, critical: 32, crew: 4000, cost: 4000000000,
   layout: super-heavy, zone_limit: 600}
- {id: super-dreadnought, name: Super-dreadnought, category: military, ship_class: super-heavy,
   hull_points: 6400, bonus_points: 3200, five_percent: 320, ten_percent: 640, toughness: super-heavy,
   target_modifier: -5, maneuver_class: 1, stun: 200, wound: 200, mortal: 100, critical: 50, crew: 6400,
   cost: 10000000000, layout: super-heavy, zone_limit: 960}
- {id: fortress-ship, name: Fortress ship, category: military, ship_class: super-heavy, hull_points: 12000,
   bonus_points: 6000, five_percent: 600, ten_percent: 1200, toughness: super-heavy, target_modifier: -5,
   maneuver_class: 1, stun: 375, wound: 375, mortal: 188, critical: 94, crew: 12000, cost: 50000000000,
   layout: super-heavy, zone_limit: 1800}
- {id: launch, name: Launch, category: civilian, ship_class: small, hull_points: 8, five_percent: 0.5,
   ten_percent: 1, toughness: good, target_modifier: 3, maneuver_class: 4, stun: 4, wound: 4, mortal: 2,
   critical: 1, crew: 2, cost: 300000, layout: small-2, zone_limit: 5}
- {id: courier, name: Courier, category: civilian, ship_class: small, hull_points: 16, five_percent: 1,
   ten_percent: 1.5, toughness: good, target_modifier: 2, maneuver_class: 4, stun: 8, wound: 8, mortal: 4,
   critical: 2, crew: 4, cost: 400000, layout: small-2, zone_limit: 10}
- {id: trader, name: Trader, category: civilian, ship_class: small, hull_points: 24, five_percent: 1,
   ten_percent: 2, toughness: good, target_modifier: 2, maneuver_class: 4, stun: 12, wound: 12, mortal: 6,
   critical: 3, crew: 6, cost: 500000, layout: small-4, zone_limit: 8}
- {id: fast-freighter, name: Fast freighter, category: civilian, ship_class: small, hull_points: 32,
   five_percent: 1.5, ten_percent: 3, toughness: small, target_modifier: 2, maneuver_class: 4, stun: 16,
   wound: 16, mortal: 8, critical: 4, crew: 8, cost: 600000, layout: small-4, zone_limit: 11}
- {id: fast-transport, name: Fast transport, category: civilian, ship_class: small, hull_points: 40,
   five_percent: 2, ten_percent: 4, toughness: small, target_modifier: 2, maneuver_class: 4, stun: 20,
   wound: 20, mortal: 10, critical: 5, crew: 10, cost: 800000, layout: small-4, zone_limit: 14}
- {id: hauler, name: Hauler, category: civilian, ship_class: light, hull_points: 72, bonus_points: 7,
   five_percent: 3, ten_percent: 7, toughness: small, target_modifier: 1, maneuver_class: 3, stun: 18,
   wound: 18, mortal: 9, critical: 5, crew: 18, cost: 1000000, layout: light, zone_limit: 20}
- {id: industrial, name: Industrial, category: civilian, ship_class: light, hull_points: 96,
   bonus_points: 10, five_percent: 5, ten_percent: 10, toughness: small, target_modifier: 1,
   maneuver_class: 3, stun: 24, wound: 24, mortal: 12, critical: 6, crew: 24, cost: 2000000, layout: light,
   zone_limit: 27}
- {id: medium-freighter, name: Medium freighter, category: civilian, ship_class: medium, hull_points: 240,
   bonus_points: 48, five_percent: 12, ten_percent: 24, toughness: light, maneuver_class: 2, stun: 30,
   wound: 30, mortal: 15, critical: 8, crew: 30, cost: 20000000, layout: medium, zone_limit: 58}
- {id: clipper, name: Clipper, category: civilian, ship_class: medium, hull_points: 360, bonus_points: 72,
   five_percent: 18, ten_percent: 36, toughness: light, maneuver_class: 2, stun: 45, wound: 45, mortal: 23,
   critical: 12, crew: 360, cost: 40000000, layout: medium, zone_limit: 87}
- {id: medium-transport, name: Medium transport, category: civilian, ship_class: medium, hull_points: 480,
   bonus_points: 96, five_percent: 24, ten_percent: 48, toughness: light, target_modifier: -1,
   maneuver_class: 2, stun: 60, wound: 60, mortal: 30, critical: 15, crew: 60, cost: 60000000,
   layout: medium, zone_limit: 115}
- {id: tanker, name: Tanker, category: civilian, ship_class: heavy, hull_points: 720, bonus_points: 216,
   five_percent: 36, ten_percent: 72, toughness: medium, target_modifier: -1, maneuver_class: 1, stun: 45,
   wound: 45, mortal: 23, critical: 12, crew: 90, cost: 100000000, layout: heavy, zone_limit: 117}
- {id: liner, name: Liner, category: civilian, ship_class: heavy, hull_points: 840, bonus_points: 252,
   five_percent: 42, ten_percent: 84, toughness: medium, target_modifier: -1, maneuver_class: 1, stun: 53,
   wound: 53, mortal: 27, critical: 14, crew: 840, cost: 150000000, layout: heavy, zone_limit: 137}
- {id: heavy-transport, name: Heavy transport, category: civilian, ship_class: heavy, hull_points: 1280,
   bonus_points: 384, five_percent: 64, ten_percent: 128, toughness: medium, target_modifier: -2,
   maneuver_class: 1, stun: 80, wound: 80, mortal: 40, critical: 20, crew: 160, cost: 200000000,
   layout: heavy, zone_limit: 208}
- {id: super-freighter, name: Super-freighter, category: civilian, ship_class: super-heavy,
   hull_points: 2400, bonus_points: 1200, five_percent: 120, ten_percent: 240, toughness: heavy,
   target_modifier: -3, stun: 75, wound: 75, mortal: 38, critical: 19, crew: 300, cost: 400000000,
   layout: super-heavy, zone_limit: 360}
- {id: colony-transport, name: Colony transport, category: civilian, ship_class: super-heavy,
   hull_points: 3600, bonus_points: 1800, five_percent: 180, ten_percent: 360, toughness: heavy,
   target_modifier: -4, stun: 113, wound: 113, mortal: 57, critical: 29, crew: 3600, cost: 1000000000,
   layout: super-heavy, zone_limit: 540}
- {id: habitat-dome, name: Habitat Dome, category: station, ship_class: light, hull_points: 100,
   bonus_points: 10, five_percent: 5, ten_percent: 10, toughness: small, stun: 25, wound: 25, mortal: 13,
   critical: 7, crew: 10, cost: 5000000, layout: light, zone_limit: 28}
- {id: light-platform, name: Light Platform, category: station, ship_class: light, hull_points: 150,
   bonus_points: 15, five_percent: 8, ten_percent: 15, toughness: light, stun: 38, wound: 38, mortal: 19,
   critical: 10, crew: 15, cost: 10000000, layout: light, zone_limit: 41}
- {id: light-post, name: Light Post, category: station, ship_class: light, hull_points: 200,
   bonus_points: 20, five_percent: 10, ten_percent: 20, toughness: light, target_modifier: -1, stun: 50,
   wound: 50, mortal: 25, critical: 13, crew: 20, cost: 20000000, layout: light, zone_limit: 55}
- {id: hab-complex, name: Hab Complex, category: station, ship_class: medium, hull_points: 300,
   bonus_points: 60, five_percent: 15, ten_percent: 30, toughness: light, target_modifier: -1, stun: 38,
   wound: 38, mortal: 19, critical: 10, crew: 150, cost: 30000000, layout: medium, zone_limit: 72}
- {id: medium-platform, name: Medium Platform, category: station, ship_class: medium, hull_points: 400,
   bonus_points: 80, five_percent: 20, ten_percent: 40, toughness: medium, target_modifier: -1, stun: 50,
   wound: 50, mortal: 25, critical: 13, crew: 200, cost: 60000000, layout: medium, zone_limit: 96}
- {id: medium-bunker, name: Medium Bunker, category: station, ship_class: medium, hull_points: 600,
   bonus_points: 120, five_percent: 30, ten_percent: 60, toughness: medium, target_modifier: -2, stun: 75,
   wound: 75, mortal: 38, critical: 19, crew: 300, cost: 100000000, layout: medium, zone_limit: 144}
- {id: heavy-platform, name: Heavy Platform, category: station, ship_class: heavy, hull_points: 1000,
   bonus_points: 300, five_percent: 50, ten_percent: 100, toughness: heavy, target_modifier: -3, stun: 63,
   wound: 63, mortal: 32, critical: 16, crew: 500, cost: 250000000, layout: heavy, zone_limit: 163}
- {id: heavy-bunker, name: Heavy Bunker, category: station, ship_class: heavy, hull_points: 2000,
   bonus_points: 600, five_percent: 100, ten_percent: 200, toughness: heavy, target_modifier: -4,
   stun: 125, wound: 125, mortal: 63, critical: 32, crew: 1000, cost: 500000000, layout: heavy,
   zone_limit: 325}
- {id: super-platform, name: Super Platform, category: station, ship_class: super-heavy,
   hull_points: 10000, bonus_points: 5000, five_percent: 500, ten_percent: 1000, toughness: super-heavy,
   target_modifier: -4, stun: 313, wound: 313, mortal: 157, critical: 78, crew: 2500, cost: 5000000000,
   layout: super-heavy, zone_limit: 1500}
- {id: fortress, name: Fortress, category: station, ship_class: super-heavy, hull_points: 20000,
   bonus_points: 10000, five_percent: 1000, ten_percent: 2000, toughness: super-heavy, target_modifier: -5,
   stun: 625, wound: 625, mortal: 313, critical: 157, crew: 5000, cost: 20000000000, layout: super-heavy,
   zone_limit: 3000}

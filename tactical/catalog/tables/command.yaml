# Warships table 5-14.
- {id: cockpit, name: Cockpit, pl: 6, category: command, hull: 0.5, cost: 100000, cost_per: unit,
   max_units: 3, max_served_hull: 50, traits: [helm, cockpit]}
- {id: command-deck, name: Command Deck, pl: 6, category: command, hull: 2, cost: 300000,
   cost_per: own-hull, per_ship_hull: 100, max_hull: 10, traits: [helm]}
- {id: flag-bridge, name: Flag Bridge, pl: 6, category: command, hull: 3, cost: 50000, cost_per: unit}
- {id: launch-tower, name: Launch Tower, pl: 6, category: command, hull: 2, cost: 50000, cost_per: unit}
- {id: laser-transceiver, name: Laser Transceiver, pl: 6, category: communication, hull: 1, power: 1,
   cost: 50000, cost_per: unit}
- {id: radio-transceiver, name: Radio Transceiver, pl: 6, category: communication, hull: 0.5, power: 1,
   cost: 25000, cost_per: unit}
- {id: mass-transceiver, name: Mass Transceiver, pl: 7, tech: [G], category: communication, hull: 1,
   power: 1, cost: 100000, cost_per: unit}
- {id: drivesat-comm-array, name: Drivesat Comm Array, pl: 7, tech: [G, C], category: communication,
   hull: 150, power: 300, cost: 2000000000, cost_per: unit}
- {id: drive-transceiver, name: Drive Transceiver, pl: 8, tech: [G], category: communication, hull: 2,
   power: 2, cost: 200000, cost_per: unit}
- {id: psionic-transceiver, name: Psionic Transceiver, pl: 8, tech: [P], category: communication, hull: 1,
   power: 2, cost: 150000, cost_per: unit}
- {id: ansible, name: Ansible, pl: 9, tech: [M], category: communication, hull: 4, power: 4, cost: 1000000,
   cost_per: unit}
- {id: computer-core-ordinary, name: 'Computer Core, Ordinary', pl: 6, tech: [C], category: computer,
   hull: 1, power: 1, cost: 500000, cost_per: own-hull, per_ship_hull: 200, quality: ordinary,
   traits: [core]}
- {id: fire-control-ordinary, name: 'Fire Control, Ordinary', pl: 6, tech: [C], category: computer,
   hull: 1, cost: 200000, cost_per: linked-hull, quality: ordinary, steps: -1, applies_to: attack}
- {id: sensor-control-ordinary, name: 'Sensor Control, Ordinary', pl: 6, tech: [C], category: computer,
   hull: 1, cost: 200000, cost_per: linked-hull, quality: ordinary, steps: -1, applies_to: sensor}
- {id: tac-control-ordinary, name: 'Tac Control, Ordinary', pl: 6, tech: [C], category: computer, hull: 1,
   cost: 100000, cost_per: unit, quality: ordinary, steps: -1, applies_to: tactics}
- {id: nav-control-ordinary, name: 'Nav Control, Ordinary', pl: 6, tech: [C], category: computer, hull: 1,
   cost: 500000, cost_per: unit, quality: ordinary, steps: -1, applies_to: maneuver}
- {id: attack-computer, name: Attack Computer, pl: 7, tech: [C], category: computer, hull: 0.5,
   cost: 200000, cost_per: unit, max_served_hull: 5, steps: -1, applies_to: attack}
- {id: computer-core-good, name: 'Computer Core, Good', pl: 7, tech: [C], category: computer, hull: 1,
   power: 1, cost: 1000000, cost_per: own-hull, per_ship_hull: 200, quality: good, traits: [core]}
- {id: fire-control-good, name: 'Fire Control, Good', pl: 7, tech: [C], category: computer, hull: 1,
   cost: 300000, cost_per: linked-hull, quality: good, steps: -2, applies_to: attack}
- {id: sensor-control-good, name: 'Sensor Control, Good', pl: 7, tech: [C], category: computer, hull: 1,
   cost: 300000, cost_per: linked-hull, quality: good, steps: -2, applies_to: sensor}
- {id: tac-control-good, name: 'Tac Control, Good', pl: 7, tech: [C], category: computer, hull: 1,
   cost: 200000, cost_per: unit, quality: good, steps: -2, applies_to: tactics}
- {id: nav-control-good, name: 'Nav Control, Good', pl: 7, tech: [C], category: computer, hull: 1,
   cost: 750000, cost_per: unit, quality: good, steps: -2, applies_to: maneuver}
- {id: computer-core-amazing, name: 'Computer Core, Amazing', pl: 8, tech: [C], category: computer,
   hull: 1, power: 1, cost: 2000000, cost_per: own-hull, per_ship_hull: 200, quality: amazing,
   traits: [core]}
- {id: fire-control-amazing, name: 'Fire Control, Amazing', pl: 8, tech: [C], category: computer, hull: 1,
   cost: 300000, cost_per: linked-hull, quality: amazing, steps: -3, applies_to: attack}
- {id: sensor-control-amazing, name: 'Sensor Control, Amazing', pl: 8, tech: [C], category: computer,
   hull: 1, cost: 300000, cost_per: linked-hull, quality: amazing, steps: -3, applies_to: sensor}
- {id: tac-control-amazing, name: 'Tac Control, Amazing', pl: 8, tech: [C], category: computer, hull: 1,
   cost: 400000, cost_per: unit, quality: amazing, steps: -3, applies_to: tactics}
- {id: nav-control-amazing, name: 'Nav Control, Amazing', pl: 8, tech: [C], category: computer, hull: 1,
   cost: 1000000, cost_per: unit, quality: amazing, steps: -3, applies_to: maneuver}

name: Monarch
role: Battleship. It turns once a round, and whatever is abeam of it then is in trouble.
hull: battleship
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 36, count: 8}
engines:
  - {type: induction-engine, size: 30, count: 4}
weapons:
  - {type: heavy-matter-beam, mount: turret, barrels: 3, arcs: [forward, port, starboard], count: 2}
  - {type: heavy-matter-beam, mount: turret, barrels: 3, arcs: [port, starboard, aft], count: 2}
  - {type: fusion-lance, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, port, aft]}
  - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, starboard, aft]}
  - {type: plasma-cannon, mount: turret, barrels: 2, rapid: true, arcs: [forward, port, aft]}
  - {type: plasma-cannon, mount: turret, barrels: 2, rapid: true, arcs: [forward, starboard, aft]}
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
defenses: [deflection-inducer, defense-network, jammer, damage-control]
systems:
  - command-deck
  - flag-bridge
  - computer-core-good
  - {type: fire-control-good, serves: heavy-matter-beam}
  - tac-control-good
  - {type: multiband-radar, count: 4}
  - {type: mass-detector, count: 2}
  - mass-transceiver
  - stardrive
  - autosupport
  - {type: crew-bunkroom, count: 30}
  - {type: crew-bunkroom, count: 30}
  - {type: deep-stores, count: 60}
  - {type: sick-bay, count: 6}
  - {type: evac-system, count: 3, extra: 18}
  - {type: workshop, count: 2}
compartments:
  - {name: flag bridge, zone: FC, size: medium, holds: [flag-bridge, mass-transceiver]}
  - {name: plotting room, zone: CF, size: large, holds: [computer-core-good, fire-control-good, tac-control-good], plated: true}
  - {name: listening post, zone: CF, size: small, holds: [{type: mass-detector, count: all}]}
  - {name: citadel, zone: CA, size: extra-large, holds: [command-deck, sick-bay, jammer], plated: true}
  - {name: workshop, zone: AC, size: medium, holds: [workshop]}
officers:
  - {name: Admiral Castellane, post: captain, skill: 15, compartment: flag bridge}
  - {name: Lt Whitlock, post: helm, skill: 13}
  - {name: Cdr Mbeki, post: gunner, skill: 13, serves: heavy-matter-beam}
  - {name: Lt Sorensen, post: sensors, skill: 14, serves: mass-detector}
  - {name: Chief Gallo, post: engineer, skill: 14, strapped_in: false, compartment: workshop}

name: Monarch
role: Battleship. It turns once a round, and whatever is abeam of it then is in trouble.
hull: battleship
progress_level: 7
armor: neutronite-medium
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

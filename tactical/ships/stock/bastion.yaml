name: Bastion
role: Heavy cruiser. Slow to turn and heavy in the broadside, with torpedoes ahead.
hull: heavy-cruiser
progress_level: 7
armor: cerametal-light
power_plants:
  - {type: mass-reactor, size: 20, count: 4}
engines:
  - {type: induction-engine, size: 20, count: 2}
weapons:
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: heavy-matter-beam, mount: sponson, arcs: [forward, port]}
  - {type: heavy-matter-beam, mount: sponson, arcs: [forward, starboard]}
  - {type: plasma-torpedo, mount: fixed, barrels: 2, arcs: [forward]}
  - {type: point-defense-gun, mount: turret, barrels: 2, arcs: [forward, port, aft]}
  - {type: point-defense-gun, mount: turret, barrels: 2, arcs: [forward, starboard, aft]}
defenses: [deflection-inducer, defense-network, jammer, damage-control]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: heavy-matter-beam}
  - tac-control-good
  - {type: multiband-radar, count: 4}
  - probe-advanced
  - mass-transceiver
  - autosupport
  - {type: crew-bunkroom, count: 15}
  - {type: deep-stores, count: 16}
  - sick-bay
  - {type: evac-system, extra: 13}
  - {type: workshop, count: 2}
compartments:
  - {name: torpedo room, zone: F, size: extra-large, holds: [plasma-torpedo, heavy-plasma-cannon, probe-advanced, defense-network]}
  - {name: citadel, zone: FC, size: large, holds: [command-deck, computer-core-good], plated: true}
  - {name: plotting room, zone: FC, size: small, holds: [fire-control-good, tac-control-good]}
  - {name: sick bay, zone: AC, size: small, holds: [sick-bay]}
  - {name: workshop, zone: AC, size: medium, holds: [workshop]}
officers:
  - {name: Captain Hale, post: captain, skill: 14}
  - {name: Lt Okonkwo, post: gunner, skill: 13, serves: heavy-matter-beam}
  - {name: Chief Brandt, post: engineer, skill: 13, strapped_in: false, compartment: workshop}

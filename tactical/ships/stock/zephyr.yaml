name: Zephyr
role: Blockade runner. A civilian hull with a warship's engines, and a screen it has no licence for.
hull: hauler
progress_level: 7
passengers: 6
power_plants:
  - {type: mass-reactor, size: 6, count: 2}
engines:
  - {type: induction-engine, size: 6, count: 2}
weapons:
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [port, starboard, aft]}
defenses: [deflection-inducer, jammer, chaff]
systems:
  - command-deck
  - computer-core-good
  - nav-control-good
  - {type: multiband-radar, count: 4}
  - autosupport
  - crew-bunkroom
  - {type: passenger-suite-1st-class, count: 3}
  - {type: cargo-hold, count: 4}
  - {type: cargo-hold, count: 4}

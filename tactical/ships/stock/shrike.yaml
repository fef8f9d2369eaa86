name: Shrike
role: Bomber. It must fly into its target's hex, and is nimble enough to live to do it.
hull: scout
progress_level: 7
power_plants:
  - {type: mass-reactor, size: 3.5, count: 2}
engines:
  - {type: induction-engine, size: 3, count: 2}
weapons:
  - {type: medium-plasma-cannon, mount: turret, arcs: [forward, port, starboard]}
launchers:
  - type: bomb-rack
    count: 2
    load:
      - {propulsion: bomb-medium, warhead: low-yield-nuke, count: 2}
defenses: [deflection-inducer, chaff]
systems:
  - {type: cockpit, count: 2}
  - {type: multiband-radar, count: 4}
  - autosupport
  - crew-quarters

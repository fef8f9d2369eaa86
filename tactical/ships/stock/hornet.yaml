name: Hornet
role: Strike fighter. It drops a nuke in its target's hex, and goes home for another.
hull: strike-fighter
progress_level: 7
power_plants:
  - {type: mass-reactor, size: 3}
engines:
  - {type: induction-engine, size: 3}
weapons:
  - {type: plasma-cannon, arcs: [forward]}
launchers:
  - type: bomb-rack
    load:
      - {propulsion: bomb-medium, warhead: low-yield-nuke, count: 1}
systems: [{type: cockpit, count: 2}, multiband-radar, autosupport]

name: Wasp
role: Fighter. One fixed gun, and safety in numbers.
hull: fighter
progress_level: 7
power_plants:
  - {type: mass-reactor, size: 2}
engines:
  - {type: induction-engine, size: 2}
weapons:
  - {type: plasma-cannon, mount: fixed, arcs: [forward]}
systems: [cockpit, multiband-radar, autosupport]

name: Aerie
role: Light carrier. Its squadrons do the fighting, and its stardrive is the way out.
hull: armored-cruiser
progress_level: 7
armor: neutronite-medium
power_plants:
  - {type: mass-reactor, size: 24, count: 3}
engines:
  - {type: induction-engine, size: 24, count: 2}
weapons:
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
  - {type: heavy-plasma-cannon, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, starboard], count: 2}
defenses: [deflection-inducer, defense-network, jammer]
systems:
  - command-deck
  - {type: hangar, size: 30, count: 4, craft: [{design: wasp, count: 3}]}
  - {type: hangar, size: 30, count: 2, craft: [{design: hornet, count: 2}]}
  - ordnance-transfer-system
  - stardrive
  - {type: multiband-radar, count: 4}
  - autosupport
  - {type: crew-bunkroom, count: 18}

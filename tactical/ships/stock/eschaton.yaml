name: Eschaton
role: Dreadnought. It throws black holes, and most wars end when it arrives.
hull: dreadnought
progress_level: 9
armor: nanofluidic-heavy
power_plants:
  - {type: singularity-generator, size: 80, count: 5}
engines:
  - {type: spatial-compressor, size: 40, count: 4}
weapons:
  - {type: black-hole-gun, mount: turret, barrels: 3, arcs: [forward, port, starboard]}
  - {type: black-hole-gun, mount: turret, barrels: 3, arcs: [port, starboard, aft]}
  - {type: string-projector, mount: bank, barrels: 3, arcs: [forward, port, aft]}
  - {type: string-projector, mount: bank, barrels: 3, arcs: [forward, starboard, aft]}
  - {type: blacklaser, mount: bank, barrels: 3, arcs: [forward, port, aft]}
  - {type: blacklaser, mount: bank, barrels: 3, arcs: [forward, starboard, aft]}
  - {type: heavy-maser, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
defenses:
  - ablative-shield-generator
  - {type: energy-compiler, count: 12}
  - defense-network
  - nanite-repair-array
systems:
  - {type: command-deck, count: 2}
  - flag-bridge
  - computer-core-amazing
  - {type: fire-control-amazing, serves: black-hole-gun}
  - tac-control-amazing
  - {type: multiphase-radar, count: 8}
  - ansible
  - symbiotic-hull
  - {type: crew-bunkroom, count: 80}
  - {type: crew-bunkroom, count: 80}
  - {type: deep-stores, count: 320}
  - {type: hangar, size: 280}
  - {type: hydroponics-bay, count: 160}
  - {type: cargo-hold, count: 120}
  - {type: cargo-hold, count: 120}
  - {type: warpdrive, size: 160, count: 2}
  - {type: evac-system, count: 5, extra: 30}
compartments:
  - {name: flag bridge, zone: FC, size: medium, holds: [flag-bridge, tac-control-amazing]}
  - {name: citadel, zone: CF, size: extra-large, holds: [command-deck, computer-core-amazing, ansible], plated: true}
  - {name: plotting room, zone: CF, size: small, holds: [fire-control-amazing, multiphase-radar]}
officers:
  - {name: Admiral Thorne, post: captain, skill: 15, compartment: flag bridge}
  - {name: Lt Abara, post: helm, skill: 13}
  - {name: Cdr Voss, post: gunner, skill: 13, serves: black-hole-gun}
  - {name: Lt Ferreira, post: sensors, skill: 14, compartment: plotting room}
  - {name: Chief Nakamura, post: engineer, skill: 14, strapped_in: false}

name: Leviathan
briefing: >
  The last war, and the last dreadnought. Its shield stops every hit that it has room for, and your battlecruisers
  have the guns to fill it. A null bomb that gets through strikes every compartment at once, but it has to be dropped
  from the dreadnought's own hex.
round_limit: 20
map:
  radius: 30
  terrain:
    - {type: planet, size: medium, at: [0, 0]}
sides:
  - name: Alliance
    objectives:
      - {type: destroy, ships: [Leviathan]}
    ships:
      - {design: tempest, name: Reckoning, at: [-12, 5], heading: NE, speed: 2}
      - {design: tempest, name: Last Argument, at: [-12, 7], heading: SE, speed: 2}
      - name: Lance
        at: [-16, 7]
        heading: NE
        speed: 1
        design: &harpoon
          name: Harpoon
          role: Null bomber. It was built for one target.
          hull: escort
          progress_level: 9
          armor: nanofluidic-light
          plating: none
          power_plants: [{type: quantum-cell, size: 4, count: 2}]
          engines: [{type: spatial-compressor, size: 4}]
          weapons: [{type: blacklaser, mount: bank, arcs: [forward, port, starboard]}]
          launchers:
            - {type: bomb-rack, count: 2, load: [{propulsion: bomb-heavy, warhead: null-bomb, count: 1}]}
          defenses: [displacer, jammer]
          systems: [{type: cockpit, count: 3}, {type: multiphase-radar, count: 4}, symbiotic-hull, crew-bunkroom]
      - {design: *harpoon, name: Gaff, at: [-16, 9], heading: SE, speed: 1}
  - name: Throne
    ships:
      - {design: eschaton, name: Leviathan, at: [18, -9], heading: SW, speed: 2, crew: veteran}

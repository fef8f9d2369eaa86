name: Hornet's Nest
briefing: >
  A heavy cruiser has caught a carrier with its craft still in the bays, and help is 20 rounds off. One broadside from
  close in can end it. The carrier launches in the special orders phase, and its Hornets must fly into the cruiser's
  hex to drop their nukes.
round_limit: 25
map:
  radius: 19
  terrain:
    - {type: planet, size: small, at: [-3, 1]}
sides:
  - name: Carrier
    objectives:
      - {type: destroy, ships: [Inexorable]}
      - {type: survive, rounds: 20}
    ships:
      - {design: aerie, name: Skylark, at: [-12, 6], heading: N, speed: 1}
  - name: Cruiser
    objectives:
      - {type: destroy, ships: [Skylark]}
    ships:
      - {design: bastion, name: Inexorable, at: [18, -9], heading: SW, speed: 1, crew: crack}

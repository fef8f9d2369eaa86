name: First Contact
briefing: >
  Raiders are coming round the moon, and your cruiser is the only ship on station. Their frigates open with missiles,
  which your network thins for as long as you hold course. Your shield soaks up hits until its capacitors fill. Both
  main guns bear only to the side, and your tractor beams can drag a frigate out of its own network.
round_limit: 30
map:
  radius: 24
  terrain:
    - {type: planet, size: small, at: [4, 2]}
    - {type: debris, at: [-3, 7]}
    - {type: debris, at: [-2, 7]}
    - {type: debris, at: [-1, 6]}
sides:
  - name: Patrol
    ships:
      - {design: resolute, name: Resolute, at: [-10, 7], heading: NE, speed: 2}
  - name: Raiders
    ships:
      - {design: harrier, name: Vashti, at: [7, -7], heading: SW, speed: 2}
      - {design: harrier, name: Karst, at: [8, -4], heading: NW, speed: 2}
      - {design: lantern, name: Ember, at: [10, -7], heading: SW, speed: 2}
      - {design: skua, name: Gnash, at: [6, -8], heading: SW, speed: 3}

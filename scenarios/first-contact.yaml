name: First Contact
briefing: >
  Raiders are coming round the moon, and your cruiser is the only ship on station.
  Their frigates open with missiles: deploy your network and hold course inside it.
  Your shield soaks up hits until its capacitors fill. Both main guns bear only to the side,
  and your tractor beams can drag a frigate out of its own network before your salvo arrives.
round_limit: 30
map:
  radius: 24
  terrain:
    - {type: planet, size: small, at: [4, 4]}
    - {type: debris, at: [-2, 7]}
    - {type: debris, at: [-1, 7]}
    - {type: debris, at: [0, 7]}
sides:
  - name: Patrol
    ships:
      - {design: resolute, name: Resolute, at: [-8, 4], heading: NE, speed: 3}
  - name: Raiders
    ships:
      - {design: harrier, name: Vashti, at: [9, -7], heading: SW, speed: 2}
      - {design: harrier, name: Karst, at: [10, -4], heading: NW, speed: 2}
      - {design: lantern, name: Ember, at: [12, -7], heading: SW, speed: 2}
      - {design: skua, name: Gnash, at: [7, -8], heading: SW, speed: 3}

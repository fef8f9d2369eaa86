name: The Narrows
briefing: >
  One clear channel runs through the wreck belt, and two minelayers got there first. Half their markers are
  dummies. Get two ships out to the north: sweep a lane under fire, gamble on a marker, or try the wreckage.
round_limit: 20
map:
  radius: 14
  terrain:
    - {type: debris, at: [-4, 2], radius: 2}
    - {type: debris, at: [-8, 4], radius: 2}
    - {type: debris, at: [-12, 6], radius: 2}
    - {type: debris, at: [4, -2], radius: 2}
    - {type: debris, at: [8, -4], radius: 2}
    - {type: debris, at: [12, -6], radius: 2}
sides:
  - name: Breakout
    objectives:
      - {type: escort, ships: [First In, Second Thought, Last Word], count: 2, edge: N}
    ships:
      - {design: kestrel, name: First In, at: [0, 12], heading: N, speed: 1}
      - {design: kestrel, name: Second Thought, at: [-1, 14], heading: N, speed: 1}
      - {design: kestrel, name: Last Word, at: [1, 13], heading: N, speed: 1}
  - name: Sowers
    objectives:
      - {type: destroy, ships: [First In, Second Thought, Last Word], count: 2}
    ships:
      - {design: caltrop, name: Thistle, at: [-1, 2], heading: N, speed: 1}
      - {design: caltrop, name: Teasel, at: [1, 1], heading: N, speed: 1}

name: The Narrows
briefing: >
  Whoever holds the middle of the channel for two rounds has opened it, and three minelayers got there first.
  Half their markers are dummies. Sweep them from the next hex, which takes time, or gamble and sail in:
  a heavy cruiser comes to close the door in round 6.
round_limit: 25
map:
  radius: 20
  terrain:
    - {type: debris, at: [-6, 3], radius: 2}
    - {type: debris, at: [-11, 5], radius: 2}
    - {type: debris, at: [6, -3], radius: 2}
    - {type: debris, at: [11, -5], radius: 2}
sides:
  - name: Sweepers
    objectives:
      - {type: hold, at: [0, 0], radius: 1, rounds: 2}
    ships:
      - {design: lantern, name: Besom, at: [0, 19], heading: N, speed: 0}
      - {design: lantern, name: Broom, at: [-2, 20], heading: N, speed: 0}
      - {design: kestrel, name: Whisk, at: [2, 18], heading: N, speed: 0}
      - {design: kestrel, name: Duster, at: [-4, 20], heading: N, speed: 0}
  - name: Sowers
    ships:
      - {design: caltrop, name: Thistle, at: [-1, 2], heading: N, speed: 1}
      - {design: caltrop, name: Teasel, at: [1, 1], heading: N, speed: 1}
      - {design: caltrop, name: Burdock, at: [0, 1], heading: N, speed: 1, crew: veteran}
      - {design: bastion, name: Portcullis, at: [0, -19], heading: S, speed: 3, arrives: 6}

name: Fleet Action
briefing: >
  Two fleets meet over a planet, each built round a carrier, and whichever loses its carrier loses the day.
  Launch your squadrons in the special orders phase: Wasps hunt small craft, and Hornets bomb ships and fly
  home to rearm. A destroyer comes to each side in round 4.
round_limit: 25
map:
  radius: 17
  terrain:
    - {type: planet, size: medium, at: [0, 0], air: true}
    - {type: asteroid, at: [3, -10]}
    - {type: asteroid, at: [-3, 10]}
    - {type: debris, at: [-4, -7], radius: 1}
    - {type: debris, at: [4, 7], radius: 1}
sides:
  - name: League
    objectives:
      - {type: destroy, ships: [Rookery]}
    ships:
      - {design: aerie, name: Belfry, at: [-15, 8], heading: SE, speed: 1, flagship: true}
      - {design: bastion, name: Rampart, at: [-13, 6], heading: NE, speed: 2}
      - {design: lantern, name: Aster, at: [-12, 3], heading: NE, speed: 2}
      - {design: grapnel, name: Burr, at: [-12, 10], heading: SE, speed: 2}
      - {design: harrier, name: Campion, at: [-15, 6], heading: NE, speed: 2}
      - {design: kestrel, name: Dill, at: [-14, 11], heading: SE, speed: 2}
      - {design: kestrel, name: Elder, at: [-14, 8], heading: SE, speed: 1}
      - {design: skua, name: Fern, at: [-10, 5], heading: NE, speed: 2}
      - {design: lantern, name: Gorse, at: [-14, -3], heading: SE, speed: 4, arrives: 4}
  - name: Dominion
    objectives:
      - {type: destroy, ships: [Belfry]}
    ships:
      - {design: aerie, name: Rookery, at: [15, -8], heading: NW, speed: 1, flagship: true}
      - {design: bastion, name: Basalt, at: [13, -6], heading: SW, speed: 2}
      - {design: lantern, name: Chert, at: [12, -3], heading: SW, speed: 2}
      - {design: grapnel, name: Flint, at: [12, -10], heading: NW, speed: 2}
      - {design: harrier, name: Gneiss, at: [15, -6], heading: SW, speed: 2}
      - {design: kestrel, name: Jet, at: [14, -11], heading: NW, speed: 2}
      - {design: kestrel, name: Mica, at: [14, -8], heading: NW, speed: 1}
      - {design: skua, name: Onyx, at: [10, -5], heading: SW, speed: 2}
      - {design: lantern, name: Slate, at: [14, 3], heading: NW, speed: 4, arrives: 4}

name: Leviathan
briefing: >
  The last war, and the last dreadnought. Its black hole guns kill a cruiser a round, and its shield sheds a tenth of all
  you put into it. Fill the shield faster than it drains, with every gun at once, while you still have guns.
round_limit: 20
map:
  radius: 30
  terrain:
    - {type: planet, size: medium, at: [0, 2]}
sides:
  - name: Alliance
    objectives:
      - {type: destroy, ships: [Leviathan]}
    ships:
      - {design: tempest, name: Harpoon, at: [-16, 6], heading: NE, speed: 3}
      - {design: eclipse, name: Lance, at: [-15, 2], heading: NE, speed: 3}
      - {design: eclipse, name: Gaff, at: [-16, 10], heading: SE, speed: 3}
      - {design: oracle, name: Lookout, at: [-19, 9], heading: NE, speed: 3}
      - {design: paradox, name: Dart, at: [-14, 12], heading: SE, speed: 3}
  - name: Throne
    ships:
      - {design: eschaton, name: Leviathan, at: [15, -8], heading: SW, speed: 2}

name: The Lamplighters
about: Gravity Age. A beacon service's last squadron, against a navy that is putting out the lights.
story: |
  Nine beacons mark the only safe road to the Outer Holds, where two million people live on what the grain ships bring. The Margrave has worked out that he need not conquer the Holds. He need only turn the lights off, and wait for winter.

  The navy is a year away. What is here is the Beacon Service: four old ships that have never fired at anything but ice. As of this morning, you command them.

  The Margrave has sent Commodore Ilse Varga. She taught you tactics, and she passed you by one mark.
victory: |
  The Ninth Light comes on at four in the morning, Holds time, and the first grain ship is through by noon.

  Varga is picked out of a lifeboat. She asks to see your plot of the battle, and studies it for a long while. "Your turn in the third round was late," she says. Then she signs it.
defeat: |
  The last beacon goes out, and the grain ships turn back. The Holds ask for terms in the second month of winter.

  Varga sends the Service's ensign home, folded, with a note: "Better than I expected. Again."
progress_level: 7

player:
  name: Service
  supplies: 20
  fleet:
    - design: lantern
      name: Long Watch
      about: Forty years on the beacon run, and the galley still has its first kettle.
      officers:
        - {name: Captain Okonkwo, post: captain, skill: 14, about: "Was to retire on Friday, and has not unpacked."}
    - design: harrier
      name: Tinderbox
      about: Built to break up comets. Nobody has told the missiles that anything has changed.
      officers:
        - {name: Chief Brandt, post: engineer, skill: 14, about: "Talks to the reactors, and claims that they answer."}
    - design: kestrel
      name: Wick
      about: The fastest ship in the Service, as its crew will tell you.
      officers:
        - {name: Ensign Pell, post: gunner, skill: 14, about: "Nineteen. Holds the Service record for shooting ice."}
    - design: kestrel
      name: Moth
      crew: green
      about: The training ship. Its cadets were given leave to go home, and none did.
  for_sale: [kestrel, harrier, lantern, grapnel]
  for_hire:
    - {name: Gunner Adair, post: gunner, skill: 15, about: "Left the Margrave's navy by way of a window."}
    - {name: Gunner Sato, post: gunner, skill: 14, about: "Counts her shots aloud, and her hits louder."}
    - {name: Gunner Quill, post: gunner, skill: 16, about: "A poacher, pardoned for the duration."}
    - {name: Captain Reyes, post: captain, skill: 15, about: "Ran grain for twenty years, and was never once late."}
    - {name: Captain Thorne, post: captain, skill: 16, about: "Sat beside you in Varga's class, and came first."}
    - {name: Chief Mbeki, post: engineer, skill: 15, about: "Built the Fourth Light, and takes its loss personally."}
    - {name: Chief Dunn, post: engineer, skill: 14, about: "Has never read a manual, but has written two."}
    - {name: Pilot Lark, post: helm, skill: 16, about: "Knows the road with the lights off."}
  kits:
    - name: A plasma turret
      about: Twin medium plasma cannon, with a reactor to feed them.
      weapons: [{type: medium-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}]
      power_plants: [{type: mass-reactor, size: 3}]
    - name: A matter beam
      about: One long gun in a turret, with a reactor to feed it.
      weapons: [{type: matter-beam, mount: turret, arcs: [forward, port, starboard]}]
      power_plants: [{type: mass-reactor, size: 4}]
    - name: A missile rack
      about: Eight plasma missiles, which are made good after every battle.
      launchers: [plasma-missile-rack]
      power_plants: [{type: mass-reactor, size: 2}]
    - name: Lifeboats
      about: Without them, nobody gets off a wreck.
      systems: [evac-system]
  ship_names: [Candlemas, Glim, Ember, Vigil, Rushlight, Taper, Firefly, Cresset, Daybreak, Night Light, Sconce]

enemy:
  name: Margravate
  designs:
    - skua
    - kestrel
    - harrier
    - grapnel
    - lantern
    - name: Douser
      role: Gun destroyer, built for shooting at things that cannot move.
      hull: destroyer
      progress_level: 7
      armor: cerametal-light
      power_plants: [{type: mass-reactor, size: 19, count: 2}]
      engines: [{type: induction-engine, size: 12, count: 2}]
      weapons:
        - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard], count: 2}
        - {type: medium-plasma-cannon, mount: turret, barrels: 2, arcs: [port, starboard, aft]}
        - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, starboard]}
      defenses: [deflection-inducer, defense-network, jammer]
      systems: [command-deck, computer-core-ordinary, {type: multiband-radar, count: 4}, radio-transceiver, autosupport,
                {type: crew-bunkroom, count: 4}, evac-system]
  ship_names: [Dusk, Umbra, Curfew, Gloaming, Pall, Soot, Shroud, Raven, Sable, Murk, Vesper, Nadir, Shutter, Blackout,
               Cowl, Pitch, Damper, Hush]
  rival:
    name: Nightfall
    commander: Commodore Varga
    about: Your old teacher. She never raises her voice, and never makes the same mistake twice.
    crew: veteran
    design:
      name: Snuffer
      role: Raiding cruiser, stripped for range. Its guns bear best on the beam.
      hull: light-cruiser
      progress_level: 7
      armor: cerametal-light
      power_plants:
        - {type: mass-reactor, size: 20, count: 3}
      engines:
        - {type: induction-engine, size: 16, count: 2}
      weapons:
        - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
        - {type: matter-beam, mount: turret, arcs: [port, starboard, aft]}
        - {type: medium-plasma-cannon, mount: turret, barrels: 2, arcs: [forward, port, starboard]}
        - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, port, aft]}
        - {type: plasma-cannon, mount: turret, rapid: true, arcs: [forward, starboard, aft]}
      launchers:
        - {type: plasma-missile-rack, count: 2}
      defenses: [deflection-inducer, jammer]
      systems:
        - command-deck
        - computer-core-ordinary
        - {type: multiband-radar, count: 4}
        - radio-transceiver
        - autosupport
        - {type: crew-bunkroom, count: 12}
        - {type: deep-stores, count: 20}
    taunts:
      - So they gave it to you. Sit up straight, and let us see what you remember.
      - You still favour your left. I have told my gunners.
      - I find that I look forward to these. It is a fault, and I shall correct it.
      - This is the examination. There is no resit.

transport: packet
transport_names: [Barleycorn, Good Harvest, Oatcake, Plenty, Ryegrass, Sheaf, Threshing Day, Winnow]

briefings:
  raid:
    - Varga's fuel comes through {place} in two fat hulls. What burns here cannot fight you at the Ninth Light.
    - Two transports are slipping past {place} with the Margrave's missiles. Their escort thinks that you are days away.
  convoy:
    - Two grain ships will run past {place} by dead reckoning, if you will lead them. The Holds pay well for bread.
    - There is seed corn in these holds, and a picket at {place}. The masters have agreed not to look out of the windows.
  rescue:
    - "{ship} tried to relight {place} alone, and is limping home with holes in it. Its crew are still at their guns."
    - A faint call from {place}. {ship} was given up for lost a week ago, and the enemy has heard it too.
  ambush:
    - A patrol passes {place} at the same hour every day, with its guns cold. Varga would have flogged them for it.
    - The keeper at {place} has blinked you the patrol's course in lamp code. They have no idea that you are here.
  siege:
    - The Service's own yard at {place} has the Margrave's flag on it, and mines round it. The fitters want it back.
  capture:
    - "{ship} hit something in the dark that it made, and lies at {place} with its plates off. It would suit you well."
  rearguard:
    - The keepers of {place} need six rounds to get their families into the boats. You do not have to win, only stay.
    - "{place} cannot be held. Its people can be got out, if the enemy is kept looking at you."

sectors:
  - name: The Near Lights
    deploys: 3
    battles:
      - enemy: 180
        pay: 50
        places: [First Light, Tallow Bank, Pilot's Rest]
        story: The First Light went out at midnight. The Margrave's pickets expect no trouble from lamplighters.
      - enemy: 202
        pay: 55
        places: [Second Light, The Shoals, Keeper's Rock]
        story: Word has got round that the Service shoots back. The pickets have been doubled.
      - enemy: 240
        pay: 65
        places: [Third Light, Halfway House, Fourth Light]
        rival: all
        story: A cruiser has come up the road, in no hurry. Whichever way you turn, she has thought of it first.
  - name: The Long Dark
    deploys: 4
    battles:
      - enemy: 350
        pay: 70
        places: [Fifth Light, Widow's Gap, Cold Harbour]
        story: Past Halfway there are no lights at all. Every ship that can sail will be needed in the line.
      - enemy: 385
        pay: 75
        places: [Sixth Light, The Ice Gardens, Lantern Deep]
        rival: one
        story: The Holds have cut the bread ration. Nightfall has been sighted, and you could meet her or go round.
      - enemy: 420
        pay: 80
        places: [Seventh Light, Last Orders, Eighth Light]
        rival: one
        story: Varga is calling in her ships. Whatever you can take from her now, she will not have at the end.

finale:
  name: The Ninth Light
  enemy: 465
  deploys: 4
  story: One beacon can light the whole road, if it burns for an hour. Nightfall is lying right beside it.
  briefing: The keepers are aboard the beacon with their hands on the switch. Finish Nightfall, and the rest will run.

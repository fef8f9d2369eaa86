name: Back Pay
about: Energy Age. A free company with shields and nova missiles goes to collect what it is owed.
story: |
  Your company won the Halcyon Combine's war for it in three years, at a fixed price. On the day that the bill fell due, the Combine found it cheaper to declare you pirates.

  The crews have voted. They are owed eleven million, it is in the vault at Head Office, and Head Office is only two sectors away.

  The Combine has passed the matter to Auditor Crane, who has a cruiser, and has never failed to close an account.
victory: |
  The vault holds rather more than eleven million. You take what is on the invoice, with interest and a share for each name on the wall of the mess, and you leave a receipt.

  Crane checks your figures from a life raft. To his great distress, they are correct.
defeat: |
  The company is wound up at a brief hearing, to which it is not invited. Its ships go for scrap, and the cost of scrapping them is added to your account.

  Crane sends a statement every month.
progress_level: 8

player:
  name: Company
  supplies: 30
  fleet:
    - design: mirage
      name: Small Print
      about: Never quite where it seems. Its six nova missiles were bought on credit, and more cost real money.
      officers:
        - {name: Captain Marlowe, post: captain, skill: 14, about: "Signed the contract, and has been reminded of it."}
    - design: buckler
      name: Fair Warning
      about: Goes in first, by a custom that nobody aboard remembers agreeing to.
      officers:
        - {name: Gunner Ives, post: gunner, skill: 14, about: "Paints a figure on each maser: what she is owed."}
    - design: buckler
      name: Rainy Day
      about: Bought with the pension fund.
      officers:
        - {name: Chief Osei, post: engineer, skill: 14, about: "Has kept three ships running on the spares of one."}
    - design: sylph
      name: Loose Change
      crew: veteran
      about: Too small to be worth shooting at, as its crew keep telling the enemy.
  for_sale: [buckler, sylph, mirage]
  for_hire:
    - {name: Gunner Voss, post: gunner, skill: 15, about: "The Combine owes him too."}
    - {name: Gunner Tamsin, post: gunner, skill: 16, about: "Paid by the hit, and rich."}
    - {name: Gunner Bell, post: gunner, skill: 14, about: "An actuary who wanted to see the odds from the other end."}
    - {name: Captain Idris, post: captain, skill: 16, about: "Lost the war that you won, and bears no grudge."}
    - {name: Captain Fenn, post: captain, skill: 15, about: "Reads every contract twice, and every battle once."}
    - {name: Chief Yun, post: engineer, skill: 16, about: "Designed the Combine's shields. The patent says otherwise."}
    - {name: Chief Garrity, post: engineer, skill: 14, about: "Comes with his own tools, and some of the Combine's."}
    - {name: Pilot Zane, post: helm, skill: 16, about: "Used to repossess yachts."}
  kits:
    - name: More capacitors
      about: Its shield holds more before it fails.
      defenses: [{type: capacitor, count: 2}]
    - name: A pulse maser
      about: One more gun ahead.
      weapons: [{type: pulse-maser, mount: bank, arcs: [forward, port, starboard]}]
    - name: A maser bank
      about: Twin medium masers, with a cell to feed them.
      weapons: [{type: medium-maser, mount: bank, barrels: 2, arcs: [forward, port, starboard]}]
      power_plants: [{type: quantum-cell, size: 3}]
    - name: Escape pods
      about: Without them, nobody gets off a wreck to be paid.
      systems: [{type: escape-pod, count: 2}]
  ship_names: [Windfall, Overtime, Last Word, Nest Egg, Danger Money, Hard Bargain, Petty Cash, Sick Leave, Bad Penny]

enemy:
  name: Combine
  designs:
    - sylph
    - kestrel
    - buckler
    - lantern
    - mirage
    - name: Adjuster
      role: Shield frigate. It comes to assess the damage, and brings its own.
      hull: frigate
      progress_level: 8
      armor: nanofluidic-medium
      power_plants: [{type: quantum-cell, size: 9, count: 2}]
      engines: [{type: inertial-flux, size: 9, count: 2}]
      weapons:
        - {type: medium-maser, mount: bank, barrels: 3, arcs: [forward, port, starboard]}
        - {type: medium-maser, mount: bank, barrels: 2, arcs: [port, starboard, aft]}
        - {type: maser, mount: bank, rapid: true, arcs: [forward, port, starboard]}
      defenses: [ablative-shield-generator, {type: capacitor, count: 9}, jammer]
      systems: [command-deck, computer-core-good, {type: multiphase-radar, count: 4}, mass-transceiver, symbiotic-hull,
                {type: crew-bunkroom, count: 3}, {type: deep-stores, count: 8}]
  ship_names: [Lien, Escrow, Arrears, Foreclosure, Surcharge, Writ, Levy, Bailiff, Penalty, Clawback, Proviso, Tariff,
               Garnishee, Default, Premium, Excess]
  rival:
    design:
      name: Comptroller
      role: Revenue cruiser. A deep shield, and tractors to hold a debtor under its guns.
      hull: light-cruiser
      progress_level: 8
      armor: nanofluidic-light
      power_plants:
        - {type: quantum-cell, size: 17, count: 3}
      engines:
        - {type: inertial-flux, size: 16, count: 2}
      weapons:
        - {type: dark-fusion-gun, mount: bank, barrels: 2, arcs: [forward, port, starboard]}
        - {type: medium-maser, mount: bank, barrels: 3, arcs: [port, starboard, aft]}
        - {type: maser, mount: bank, rapid: true, arcs: [forward, port, aft]}
        - {type: maser, mount: bank, rapid: true, arcs: [forward, starboard, aft]}
        - {type: tractor-beam, mount: turret, barrels: 4, arcs: [forward, port, starboard], count: 2}
      defenses:
        - ablative-shield-generator
        - {type: capacitor, count: 9}
        - jammer
      systems:
        - command-deck
        - computer-core-good
        - {type: multiphase-radar, count: 4}
        - mass-transceiver
        - autosupport
        - {type: crew-bunkroom, count: 12}
        - {type: deep-stores, count: 20}
    name: Due Diligence
    commander: Auditor Crane
    about: He bears you no ill will. You are a discrepancy.
    crew: veteran
    taunts:
      - This engagement may be recorded for training purposes.
      - The damage to my ship has been added to your account.
      - I am authorised to offer you four percent, as a gesture of goodwill.
      - This is your final notice.

transport: packet
transport_names: [Dividend, Gross Margin, Liquidity, Net Worth, Quarter Day, Sundries, Turnover]

briefings:
  raid:
    - The wages of Head Office's guard are passing {place} in two transports. You know how unpaid crews fight.
    - Two hulls of spares for Crane's ships are at {place}. It would be a shame if they were written off.
  convoy:
    - A smuggler wants two ships seen past {place}, and is offering something that you had almost forgotten. Cash.
  rescue:
    - "{ship} sent in its own invoice, and is now limping away from {place}. Its crew would like to join your claim."
  ambush:
    - To save on power, the Combine's patrols cross {place} with their guns cold. Someone got a bonus for that.
  siege:
    - The yard at {place} will repair anyone who controls it. It is in the terms of service, under the part about mines.
  capture:
    - "{ship} is at {place}, waiting for its repairs to be approved. You could accept it as part payment."
  rearguard:
    - The clerks at {place} have gone on strike in your support, and now need to leave rather quickly.

sectors:
  - name: The Branch Offices
    deploys: 3
    battles:
      - enemy: 220
        pay: 50
        places: [Tollgate, Customs House, The Annex]
        story: The first reminder was ignored. It is time to call in person.
      - enemy: 238
        pay: 55
        places: [Bonded Stores, Free Port, Lost Property]
        story: The Combine has put a price on your heads. It is, the crews note, less than it owes you.
      - enemy: 276
        pay: 60
        places: [Complaints, Arbitration, The Long Queue]
        rival: all
        story: Your case has been escalated. Due Diligence has a deep shield, and tractors for anyone who comes close.
  - name: The Home Market
    deploys: 4
    battles:
      - enemy: 400
        pay: 65
        places: [The Exchange, Futures, Company Town]
        story: Halcyon's shares fell nine points on the news. Now they are really angry.
      - enemy: 440
        pay: 70
        places: [Tax Haven, The Shell, Mint Station]
        rival: one
        story: Crane is touring the depots, counting things. You could catch him at it.
      - enemy: 478
        pay: 75
        places: [Reception, The Boardroom Moons, Goods Inward]
        rival: one
        story: The directors have left for a conference, all at once, in different directions.

finale:
  name: Head Office
  enemy: 500
  deploys: 4
  story: The vault is a moon with a door in it. Crane is parked in front of the door.
  briefing: Nobody else in this fleet is paid enough to die for the Combine. Stop Due Diligence, and the door opens.

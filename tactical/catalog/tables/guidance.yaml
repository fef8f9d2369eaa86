# Warships table 5-10. A jammer hinders every seeker but the two that the text says it does not.
- {id: active-radar, name: Active Radar, pl: 6, cost: 20000, jammable: true}
- {id: em-homing, name: EM Homing, pl: 6, cost: 10000, needs: em-active, accuracy_without: 2}
- {id: ir-homing, name: IR Homing, pl: 6, cost: 10000, needs: ir-hot, accuracy_without: 2, jammable: true}
- {id: command, name: Command, pl: 6, cost: 5000, accuracy: 1, jammable: true,
   traits: [steered-from-launcher]}
- {id: mass-homing, name: Mass Homing, pl: 7, tech: [G], cost: 10000, accuracy: -1,
   traits: [sees-through-lures]}
- {id: ai-probability, name: AI Probability, pl: 8, tech: [C], cost: 20000, accuracy: -2, jammable: true}

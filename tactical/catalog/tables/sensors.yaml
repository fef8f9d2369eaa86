# Warships table 5-15. The probe figures are ours: a radar of its day, and a small craft's acceleration.
- {id: air-space-radar, name: Air/space Radar, pl: 6, type: active, hull: 0.5, power: 1, cost: 20000,
   arcs: 1, targeting_steps: 0, ranges: [5, 10, 20]}
- {id: em-detector, name: EM Detector, pl: 6, type: passive, hull: 0.5, cost: 20000, arcs: 2,
   targeting_steps: 3, vs_active_steps: -2, vs_silent_steps: 2, ranges: [10, 20, 60]}
- {id: hi-res-video, name: Hi-Res Video, pl: 6, type: passive, hull: 0.5, cost: 10000, arcs: 1,
   targeting_steps: 2, traits: [damage-assessment, sees-concealment], ranges: [1, 2, 10]}
- {id: ir-detector, name: IR Detector, pl: 6, type: passive, hull: 0.5, cost: 20000, arcs: 1,
   targeting_steps: 2, vs_hot_engine_steps: -2, ranges: [2, 4, 8]}
- {id: ladar, name: Ladar, pl: 6, type: active, hull: 1, power: 1, cost: 100000, arcs: 1,
   targeting_steps: 0, traits: [ignores-jamming, passive-unless-target-has-laser-gear],
   ranges: [5, 10, 30]}
- {id: probe, name: Probe, pl: 6, type: remote, hull: 1, cost: 200000, arcs: 4, charges: 4,
   traits: [damage-assessment], probe_ranges: [5, 10, 20], probe_acceleration: 3}
- {id: mass-detector, name: Mass Detector, pl: 7, tech: [G], type: passive, hull: 1, power: 1,
   cost: 100000, arcs: 2, targeting_steps: 1, traits: [ignores-chaff], ranges: [10, 30, 50]}
- {id: multiband-radar, name: Multiband Radar, pl: 7, type: active, hull: 0.5, power: 1, cost: 50000,
   arcs: 1, targeting_steps: 0, ranges: [10, 20, 40]}
- {id: probe-advanced, name: 'Probe, advanced', pl: 7, tech: [C], type: remote, hull: 1, cost: 500000,
   arcs: 4, charges: 4, traits: [damage-assessment], probe_ranges: [10, 20, 40], probe_acceleration: 5}
- {id: remote-network, name: Remote Network, pl: 7, tech: [C], type: remote, hull: 2, power: 2,
   cost: 750000, arcs: 4, charges: 6, traits: [doubles-linked-range]}
- {id: spectroanalyzer, name: Spectroanalyzer, pl: 7, type: active, hull: 1, power: 1, cost: 100000,
   arcs: 1, traits: [damage-assessment], ranges: [2, 4, 16]}
- {id: drive-detection-array, name: Drive Detection Array, pl: 7, tech: [G, C], type: passive, hull: 80,
   power: 120, cost: 1000000000, arcs: 4, traits: [ftl-events-only]}
- {id: ce-passive-array, name: CE Passive Array, pl: 8, tech: [C], type: passive, hull: 2, power: 1,
   cost: 1000000, arcs: 2, targeting_steps: 0, vs_active_steps: -4, traits: [damage-assessment],
   ranges: [30, 60, 100]}
- {id: drive-detector, name: Drive Detector, pl: 8, tech: [G], type: passive, hull: 4, power: 4,
   cost: 500000, arcs: 4, traits: [ftl-events-only]}
- {id: mass-radar, name: Madar, pl: 8, tech: [G], type: active, hull: 1, power: 1, cost: 200000, arcs: 1,
   targeting_steps: 0, ranges: [20, 30, 40]}
- {id: multiphase-radar, name: Multiphase Radar, pl: 8, tech: [Q], type: active, hull: 1, cost: 250000,
   arcs: 1, targeting_steps: 0, traits: [tracking-plus-half], ranges: [20, 40, 80]}
- {id: omniscience-sphere, name: Omniscience Sphere, pl: 8, tech: [P], type: passive, hull: 3, power: 1,
   cost: 2000000, arcs: 4, targeting_steps: 0, traits: [automatic], ranges: [50, 50, 50]}

# Warships table 2-4 and the zone diagram of page 26. Zones run bow to stern.
- id: small-2
  name: small-2
  zones:
    - {name: F, next_zone: A, column: 0, row: 0}
    - {name: A, next_zone: F, column: 0, row: 2}
  hit_locations:
    forward: [F, F, F, F, F, A]
    port: [F, F, F, A, A, A]
    starboard: [F, F, F, A, A, A]
    aft: [F, A, A, A, A, A]
    high-low: [F, F, F, A, A, A]
- id: small-4
  name: small-4
  zones:
    - {name: F, next_zone: FC, column: 0, row: 0}
    - {name: FC, next_zone: AC, column: 0, row: 2}
    - {name: AC, next_zone: FC, column: 0, row: 4}
    - {name: A, next_zone: AC, column: 0, row: 6}
  hit_locations:
    forward: [F, F, F, FC, FC, FC, AC, AC]
    port: [F, F, FC, FC, AC, AC, A, A]
    starboard: [F, F, FC, FC, AC, AC, A, A]
    aft: [FC, FC, AC, AC, AC, A, A, A]
    high-low: [F, F, FC, FC, AC, AC, A, A]
- id: light
  name: light
  zones:
    - {name: F, next_zone: FC, column: 0, row: 0}
    - {name: FC, next_zone: AC, column: 0, row: 2}
    - {name: P, next_zone: AC, column: -1, row: 3}
    - {name: S, next_zone: AC, column: 1, row: 3}
    - {name: AC, next_zone: FC, column: 0, row: 4}
    - {name: A, next_zone: AC, column: 0, row: 6}
  hit_locations:
    forward: [F, F, FC, FC, P, P, S, S]
    port: [F, F, FC, P, P, AC, A, A]
    starboard: [F, F, FC, S, S, AC, A, A]
    aft: [P, P, S, S, AC, AC, A, A]
    high-low: [F, FC, FC, P, S, AC, AC, A]
- id: medium
  name: medium
  zones:
    - {name: F, next_zone: FC, column: 0, row: 0}
    - {name: FP, next_zone: FC, column: -1, row: 2}
    - {name: FC, next_zone: AC, column: 0, row: 2}
    - {name: FS, next_zone: FC, column: 1, row: 2}
    - {name: AP, next_zone: AC, column: -1, row: 4}
    - {name: AC, next_zone: FC, column: 0, row: 4}
    - {name: AS, next_zone: AC, column: 1, row: 4}
    - {name: A, next_zone: AC, column: 0, row: 6}
  hit_locations:
    forward: [F, F, F, FP, FP, FC, FC, FS, FS, AP, AC, AS]
    port: [F, F, FP, FP, FP, FC, AP, AP, AP, AC, A, A]
    starboard: [F, F, FC, FS, FS, FS, AC, AS, AS, AS, A, A]
    aft: [FP, FC, FS, AP, AP, AC, AC, AS, AS, A, A, A]
    high-low: [F, F, FP, FC, FC, FS, AP, AC, AC, AS, A, A]
- id: heavy
  name: heavy
  zones:
    - {name: F, next_zone: FC, column: 0, row: 0}
    - {name: FC, next_zone: CF, column: 0, row: 2}
    - {name: FP, next_zone: FC, column: -1, row: 3}
    - {name: CF, next_zone: CA, column: 0, row: 4}
    - {name: FS, next_zone: FC, column: 1, row: 3}
    - {name: P, next_zone: CA, column: -1, row: 5}
    - {name: CA, next_zone: CF, column: 0, row: 6}
    - {name: S, next_zone: CA, column: 1, row: 5}
    - {name: AP, next_zone: AC, column: -1, row: 7}
    - {name: AC, next_zone: CA, column: 0, row: 8}
    - {name: AS, next_zone: AC, column: 1, row: 7}
    - {name: A, next_zone: AC, column: 0, row: 10}
  hit_locations:
    forward: [F, F, F, F, F, FC, FC, FP, FP, FP, FP, CF, CF, FS, FS, FS, FS, P, CA, S]
    port: [F, F, FC, FC, FP, FP, FP, CF, P, P, P, P, CA, AP, AP, AP, AC, AC, A, A]
    starboard: [F, F, FC, FC, CF, FS, FS, FS, CA, S, S, S, S, AC, AC, AS, AS, AS, A, A]
    aft: [CF, P, CA, CA, S, AP, AP, AP, AP, AC, AC, AS, AS, AS, AS, A, A, A, A, A]
    high-low: [F, FC, FC, FP, FP, CF, CF, FS, FS, P, CA, CA, S, AP, AP, AC, AC, AS, AS, A]
- id: super-heavy
  name: super-heavy
  zones:
    - {name: F, next_zone: FFC, column: 0, row: 0}
    - {name: FFC, next_zone: FC, column: 0, row: 2}
    - {name: FFP, next_zone: FC, column: -1, row: 3}
    - {name: FC, next_zone: CF, column: 0, row: 4}
    - {name: FFS, next_zone: FC, column: 1, row: 3}
    - {name: FP, next_zone: CF, column: -1, row: 5}
    - {name: CF, next_zone: CA, column: 0, row: 6}
    - {name: FS, next_zone: CF, column: 1, row: 5}
    - {name: P, next_zone: PC, column: -2, row: 8}
    - {name: PC, next_zone: CA, column: -1, row: 7}
    - {name: CA, next_zone: CF, column: 0, row: 8}
    - {name: SC, next_zone: CA, column: 1, row: 7}
    - {name: S, next_zone: SC, column: 2, row: 8}
    - {name: AP, next_zone: AC, column: -1, row: 9}
    - {name: AC, next_zone: CA, column: 0, row: 10}
    - {name: AS, next_zone: AC, column: 1, row: 9}
    - {name: AAP, next_zone: AAC, column: -1, row: 11}
    - {name: AAC, next_zone: AC, column: 0, row: 12}
    - {name: AAS, next_zone: AAC, column: 1, row: 11}
    - {name: A, next_zone: AAC, column: 0, row: 14}
  hit_locations:
    forward: [F, F, F, FFC, FFC, FFP, FFP, FFP, FC, FFS, FFS, FFS, FP, FP, FS, FS, P, P, S, S]
    port: [F, FFC, FFP, FFP, FC, FP, FP, CF, P, P, PC, PC, CA, AP, AP, AC, AAP, AAP, AAC, A]
    starboard: [F, FFC, FC, FFS, FFS, CF, FS, FS, CA, SC, SC, S, S, AC, AS, AS, AAC, AAS, AAS, A]
    aft: [P, P, S, S, AP, AP, AC, AS, AS, AAP, AAP, AAP, AAC, AAC, AAS, AAS, AAS, A, A, A]
    high-low: [F, FFC, FFP, FC, FFS, FP, CF, FS, P, PC, CA, SC, S, AP, AC, AS, AAP, AAC, AAS, A]

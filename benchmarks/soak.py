"""Random battles over the whole catalog, with every invariant checked: `python -m benchmarks.soak [COUNT [FIRST]]`."""

import argparse
import traceback
from collections import Counter, defaultdict
from pathlib import Path
from time import process_time

from tactical import catalog
from tactical.battle import events as ev
from tests.invariants import players_of, soak


def items_in(design):
    loads = [part for _, load in design.loads for part in load.parts]
    mounts = [mount.type for mount in design.mounts.values()]
    rows = [design.hull, design.layout, design.armor, *(system.item for system in design.systems), *loads, *mounts]
    return {row.name for row in rows if row} | {system.name for system in design.systems}


def kind_of(error):
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{Path(where.filename).name}:{where.lineno} {type(error).__name__}: {str(error)[:120]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=2000)
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first seed")
    asked = parser.parse_args()
    faults, fielded, seen, sides = defaultdict(list), set(), Counter(), Counter()
    for seed in range(asked.first, asked.first + asked.count):
        sides.update(players_of(seed))
        try:
            setup, records = soak(seed)
        except Exception as error:
            if asked.count == 1:
                raise
            faults[kind_of(error)].append(seed)
        else:
            fielded.update(*map(items_in, setup.designs))
            seen.update(record.event.kind for record in records)
    tables = [table for table in vars(catalog).values() if isinstance(table, catalog.Table)]
    idle = [row.id for table in tables for row in table.values() if row.name not in fielded]
    print(f"{asked.count} battles, {seen[ev.RoundBegan.kind]} rounds, {seen.total()} events")
    print(f"{process_time():.0f} s of CPU")
    print("sides played:", ", ".join(f"{player} {count}" for player, count in sides.most_common()))
    print("catalog items never fielded:", " ".join(idle) or "none")
    print("events never seen:", " ".join(kind for kind in ev.KINDS if not seen[kind]) or "none")
    print(f"{sum(map(len, faults.values()))} battles with a fault")
    for kind, seeds in faults.items():
        print(f"{len(seeds):>5}  {kind}  (seeds {' '.join(map(str, seeds[:5]))})")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()

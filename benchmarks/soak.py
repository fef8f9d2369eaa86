"""Random battles over the whole catalog, with every invariant checked: `python -m benchmarks.soak [COUNT [FIRST]]`."""

import argparse
import traceback
from collections import Counter, defaultdict
from pathlib import Path
from time import process_time

from tactical import catalog
from tactical.battle import events as ev
from tests.invariants import afterwards_of, players_of, soak

_LONG, _LARGE = 25, 15


def items_in(design):
    loads = [part for _, load in design.loads for part in load.parts]
    mounts = [mount.type for mount in design.mounts.values()]
    rows = [design.hull, design.layout, design.armor, *(system.item for system in design.systems), *loads, *mounts]
    return {row.name for row in rows if row} | {system.name for system in design.systems}


def features_of(setup, records):
    """What a battle really had, whatever the generator meant it to."""
    happened, ships = {type(record.event) for record in records}, [*setup.ships, *setup.reserves]
    objectives = [*setup.terms.objectives, *(aim for each in setup.triggers for aim in each.objectives)]
    fleets = Counter(ship.side for ship in setup.ships if not ship.carrier)
    features = {
        "officers": any(ship.officers for ship in ships),
        "deck plans": any(room.designed for design in setup.designs for room in design.compartments),
        "conditions": any(ship.scars for ship in ships),
        "a trigger fired": ev.TriggerFired in happened,
        "minefields": setup.minefields,
        "survive": any(each.type == "survive" for each in objectives),
        "optional objectives": any(each.optional for each in objectives),
        "a fleet withdrew": ev.FleetWithdrew in happened,
        f"{_LONG}+ rounds": sum(isinstance(event, ev.RoundBegan) for event, _ in records) >= _LONG,
        f"{_LARGE}+ a side": min(fleets.values()) >= _LARGE,
    }
    return [name for name, is_there in features.items() if is_there]


def kind_of(error):
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{Path(where.filename).name}:{where.lineno} {type(error).__name__}: {str(error)[:120]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=2000)
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first seed")
    asked = parser.parse_args()
    faults, fielded, seen, sides = defaultdict(list), set(), Counter(), Counter()
    features = Counter()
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
            features.update([*features_of(setup, records), *afterwards_of(seed)])
            seen.update(record.event.kind for record in records)
    tables = [table for table in vars(catalog).values() if isinstance(table, catalog.Table)]
    idle = [row.id for table in tables for row in table.values() if row.name not in fielded]
    print(f"{asked.count} battles, {seen[ev.RoundBegan.kind]} rounds, {seen.total()} events")
    print(f"{process_time():.0f} s of CPU")
    print("sides played:", ", ".join(f"{player} {count}" for player, count in sides.most_common()))
    print("battles with:", ", ".join(f"{name} {count}" for name, count in features.most_common()))
    print("catalog items never fielded:", " ".join(idle) or "none")
    print("events never seen:", " ".join(kind for kind in ev.KINDS if not seen[kind]) or "none")
    print(f"{sum(map(len, faults.values()))} battles with a fault")
    for kind, seeds in faults.items():
        print(f"{len(seeds):>5}  {kind}  (seeds {' '.join(map(str, seeds[:5]))})")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()

"""Ships, scenarios and imports changed at random. For a long run: python -m tests.files.mutations FIRST LAST."""

import json
import sys
import traceback
from copy import deepcopy
from dataclasses import astuple, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from tactical.files.finding import FileError
from tactical.lab.simulate import fight
from tactical.report.story import Story
from tactical.saves.loading import read_save
from tactical.scenarios.loading import load_scenario
from tactical.ships.house_form import TABLES, house_form
from tactical.ships.loading import load_ship, read_ship
from tactical.ships.writing import ship_yaml
from tests.ships.warship.designs import full_cruiser, gnat, random_design, write

SHIP = """
name: Heron
hull: light-cruiser
imported: true  # so that an illegal design reaches the battle too
troops: 20
armor: alloy-medium
plating: [F]
catalog: {weapons: [{id: lance, like: maser, ranges: [2, 4, 9], damage: [d6s, d6w, d6m]}]}
power_plants: [{type: mass-reactor, size: 30, count: 2}]
engines: [{type: induction-engine, size: 32, zone: A}]
weapons:
  - {type: lance, mount: turret, barrels: 2, arcs: [forward, port, starboard], zone: FC, rapid: true}
  - {type: accelerator, warhead: plasma, rounds: 4, extra: 1, concealed: true}
  - {type: heavy-x-ray-laser, components: 1, redesigned: true, count: 2}
launchers:
  - {type: missile-tube, extra: 1, load: [{propulsion: missile-medium-pl7, warhead: mrb, guidance: command, count: 3}]}
  - ordnance-array
defenses: [{type: deflection-inducer, sections: [FP, FS]}, {type: defense-network, count: 4}, chaff]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: lance}
  - {type: multiband-radar, count: 4, arcs: [forward, aft]}
  - {type: stardrive, size: 16}
  - {type: hangar, size: 20, craft: [{design: gnat.warship.json, count: 2}]}
  - {type: boarding-pod, count: 2}
"""
SCENARIO = """
name: Meeting
briefing: Two cruisers.
rules: {damage: compartments, sensors: false}
round_limit: 2
map: {radius: 12, terrain: [{type: asteroid, at: [0, 0], radius: 1}, {type: planet, at: [7, 0], size: small}]}
sides:
  - name: Gold
    objectives: [{type: hold, at: [0, 0], radius: 1, rounds: 2}, {type: destroy, ships: [Elm], count: 1}]
    ships: [{design: heron.yaml, name: Ash, at: [-2, 2], heading: NE, speed: 2, flagship: true}]
  - name: Green
    objectives: [{type: escort, ships: [Elm], edge: N}]
    ships:
      - {design: tern.warship.json, name: Elm, at: [2, -2], speed: 1, crew: crack, cold: false}
      - {design: gnat, count: 2, at: [0, 0], arrives: 2, landed: false}
"""
FILES = {
    "heron.yaml": yaml.safe_load(SHIP),
    "meeting.yaml": yaml.safe_load(SCENARIO),
    "tern.warship.json": full_cruiser(),
    "gnat.warship.json": gnat(),
}
ODD = [None, "", " ", [], {}, [[]], True, -1, 1.5, 1e30, 10**30, float("nan"), "\x1b[2J", "[/]", "星" * 300, ".", "/"]
NUMBERS = [0, 1, 1, 2, 3, 4, 5, 10, 20, 0.5, 100, 1000]
MARKS = [
    b"\t",
    b"\n",
    b" ",
    b"\x00",
    b"\xff",
    b"\x1b",
    b"!!python/object/apply:os.system ",
    *map(str.encode, "{}[]:,-'\"&*#|?"),
]
CONTROL_CODES = set(map(chr, [*range(9), *range(11, 32), *range(127, 160)]))
MOST_ROUNDS = 3


def _places(content):
    """Each value, as its container and its key there."""
    for key in content if isinstance(content, dict) else range(len(content)):
        yield content, key
        if isinstance(content[key], dict | list):
            yield from _places(content[key])


def _akin(random, value, places):
    """Another value of its kind, so that many files stay readable."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice(NUMBERS)
    if isinstance(value, str) and (tables := [table for table in TABLES.values() if value in table]):
        return random.choice(list(random.choice(tables)))
    holder, key = random.choice(places)
    return deepcopy(holder[key])


def _house_rule(random, content):
    """Change a figure of an item that is aboard."""
    ids = [holder[key] for holder, key in _places(FILES["heron.yaml"]) if isinstance(holder[key], str)]
    name, id = random.choice([(name, id) for name, table in TABLES.items() for id in ids if id in table])
    form = house_form().model_fields[name].annotation.__args__[0]
    content["catalog"] = {"weapons": deepcopy(FILES["heron.yaml"]["catalog"]["weapons"])}
    content["catalog"].setdefault(name, []).append(
        {"id": id, random.choice(list(form.model_fields)[2:]): random.choice(NUMBERS)}
    )


def _mutate(random, content):
    places = list(_places(content))
    holder, key = random.choice(places)
    match random.choices(["akin", "drop", "repeat", "odd", "move", "house"], [12, 3, 1, 1, 1, 2])[0]:
        case "drop":
            del holder[key]
        case "repeat" if isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        case "odd":
            holder[key] = deepcopy(random.choice(ODD))
        case "move" if isinstance(holder, dict):
            other, taken = random.choice(places)
            holder[taken] = deepcopy(other[taken])
        case "house" if "version" not in content:
            _house_rule(random, content)
        case _:
            holder[key] = _akin(random, holder[key], places)


def write_mutant(seed, folder):
    random = Random(seed)
    chosen = list(FILES)[seed % len(FILES)]
    for name, content in deepcopy(FILES).items():
        if name == "meeting.yaml":
            content["rules"] = {"damage": random.choice(["compartments", "tracks"]), "sensors": random.random() < 0.3}
        for _ in range(random.randint(1, 4) * (name == chosen)):
            _mutate(random, content)
        text = (json.dumps(content) if name.endswith("json") else yaml.dump(content, Dumper=yaml.CSafeDumper)).encode()
        if name == chosen and random.random() < 0.15:
            cut = random.randrange(len(text))
            text = text[:cut] + random.choice(MARKS) + text[cut + random.choice([0, 1, 5, len(text)]) :]
        (folder / name).write_bytes(text)
    return folder / "meeting.yaml"


def read_mutant(seed, folder):
    """Its set-up, or None if it was refused in good form."""
    try:
        return load_scenario(str(write_mutant(seed, folder)))
    except FileError as error:
        assert str(error).startswith(str(folder)), error
        assert not CONTROL_CODES & set(str(error))
        return None


def play_mutant(setup, seed, folder):
    """Fight a few rounds, read the save back and tell the story."""
    short = replace(setup, terms=replace(setup.terms, round_limit=min(setup.terms.round_limit, MOST_ROUNDS)))
    players = ("captain", "cadet") if seed // len(FILES) % 2 else ("cadet", "captain")
    result = fight(short, players, folder / f"saves-{seed}", seed)
    save = read_save(next((folder / f"saves-{seed}").glob("*.jsonl")))
    assert (save.notice, save.state.outcome) == ("", result.outcome)
    log = "".join(str(line) for beat in Story(save.header.setup, save.records, None).beats() for line in beat.lines)
    assert log
    assert not CONTROL_CODES & set(log)


def check_random_imports(seed, folder):
    """Two random designs of the generator's are never refused, convert to the same ships, and fight."""
    folder.mkdir()
    for name, number in (("tern", 2 * seed), ("skua", 2 * seed + 1)):
        source = write(folder, random_design(number), f"{name}.warship.json")
        (converted := folder / f"{name}.yaml").write_text(ship_yaml(read_ship(source).ship), encoding="utf-8")
        assert astuple(load_ship(str(source)).legal_design()) == astuple(load_ship(str(converted)).legal_design())
    rules = {"damage": ("compartments", "tracks")[seed % 2], "sensors": seed % 3 == 0}
    sides = [
        {"ships": [{"design": f"{name}.yaml", "at": [0, r], "speed": 1}]} for name, r in (("tern", 2), ("skua", -2))
    ]
    (path := folder / "meeting.yaml").write_text(json.dumps({"name": "Meeting", "rules": rules, "sides": sides}))
    play_mutant(load_scenario(str(path)), seed, folder)


def main(first, last):
    battles = faults = 0
    for seed in range(first, last):
        with TemporaryDirectory() as folder:
            try:
                check_random_imports(seed, Path(folder) / "imports")
                if setup := read_mutant(seed, Path(folder)):
                    battles += 1
                    play_mutant(setup, seed, Path(folder))
            except Exception:
                faults += 1
                print(f"seed {seed}: {traceback.format_exc(limit=-3)}", flush=True)
    print(f"{last - first} seeds, {battles} changed files fought, {faults} faults")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Saves in format 1, written by release 0.1.0, and the states that it read from them. Never make them again."""

import json
import lzma
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "version_1"
NAMES = sorted(path.name.removesuffix(".jsonl.xz") for path in FOLDER.glob("*.jsonl.xz"))


@cache
def content_of(name):
    return lzma.decompress((FOLDER / f"{name}.jsonl.xz").read_bytes())


def old_save(name, folder, entries=None):
    """The path of a copy of one, whole or with only its first entries."""
    lines = content_of(name).splitlines(keepends=True)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.jsonl"
    path.write_bytes(b"".join(lines if entries is None else lines[: 1 + entries]))
    return path


@cache
def released_states():
    """For each save, its `facts` after a third of its entries, two thirds, and all, by that number of entries."""
    return json.loads(lzma.decompress((FOLDER / "states.json.xz").read_bytes()))


def facts(state):
    """What a state says, as plain JSON. If a field moves, follow it here: the keys and values must stay."""
    outcome = state.outcome
    found = {
        "round": state.round,
        "edge": state.edge,
        "turn": state.turn,
        "outcome": outcome and [outcome.winner, outcome.scores, outcome.timed_out, outcome.objective],
        "ships": {ship.id: _ship_facts(ship) for ship in state.ships.values()},
        "salvos": [
            [each.id, each.ship, each.target, each.count, each.at, each.speed] for each in state.salvos.values()
        ],
        "markers": [[each.id, each.at, each.mines, each.dummy, each.known] for each in state.markers.values()],
        "probes": [[each.id, each.at] for each in state.probes.values()],
        "tracks": [[each.ship, each.sensor, each.target] for each in state.tracks],
        "locks": [[each.ship, each.mount, each.target] for each in state.locks],
        "cables": [[each.ship, each.mount, each.target] for each in state.cables],
        "held for": state.held_for,
    }
    return json.loads(json.dumps(found, default=lambda word: word.value))


def _ship_facts(ship):
    power = ship.power
    return {
        "name": ship.name,
        "systems": [system.name for system in ship.design.systems],
        "course": [ship.at, ship.heading, ship.speed],
        "status": [ship.status, ship.trouble, ship.crew.fleeing, ship.damage.exploded],
        "craft": [ship.craft, ship.berth.carrier],
        "health": ship.health,
        "hands": [[hands.fit, hands.hurt, hands.dead] for hands in ship.compartments.hands],
        "lost": ship.compartments.lost,
        "boxes": ship.damage.boxes,
        "boarding": ship.crew.boarding,
        "defenses": [ship.defenses.charge, ship.defenses.cloud],
        "weapons": [ship.weapons.rounds_left, ship.weapons.expended, ship.weapons.revealed],
        "power": [power.unpowered, power.drained, power.spare, power.stored],
    }

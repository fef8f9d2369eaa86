"""Ships, missiles and equipment as they are named in a sentence."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tactical.battle.ship import BEATEN, Ship, Status
from tactical.battle.state import Salvo, State
from tactical.report.lines import SIDE_TONES, Span

Words = list[Span | str]
_LONGEST_NAME = 24
_CAPITAL = re.compile(r"\b[A-Z](?=[a-z])")
_VOWEL_SOUND = re.compile(r"[aeiou]|[AEFHILMNORSX](?![a-z])")


def called(state: State, unit_id: str) -> Span:
    """A ship's name, or whose missiles a salvo is. A name that does not settle which counter it is gets its mark."""
    unit = state.unit(unit_id)
    if isinstance(unit, Salvo):
        return missiles_called(state, unit, unit.count)
    name = unit.name
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 4].rstrip()}… {unit.id}"
    elif unit.craft > 1:
        name = f"{name} squadron {unit.id}"
    elif unit.damage.craft_lost or any(other.name == name and other is not unit for other in state.ships.values()):
        name = f"{name} {unit.id}"
    return Span(name, SIDE_TONES[unit.side])


def missiles_called(state: State, salvo: Salvo, count: int) -> Span:
    """Missiles that have outlived their ship are its last, so that it does not seem to be fighting on."""
    owner, kind = called(state, salvo.ship), in_prose(state.missiles_in(salvo).name)
    whose = f"{owner.text}'s last" if state.ships[salvo.ship].status in BEATEN else f"{owner.text}'s"
    return Span(f"{whose} {kind if count == 1 else so_many(count, kind)}", owner.tone)


def all_called(state: State, ships: Iterable[str], most: int = 3) -> Words:
    """Such as `Vashti, Karst and 2 others`."""
    each = list(dict.fromkeys(ships))
    names: list[Words] = [[called(state, ship)] for ship in each[:most]]
    if len(each) > most:
        names[most - 1 :] = [[f"{len(each) - most + 1} others"]]
    return in_series(names)


def fate_name(status: Status) -> str:
    """A ship that has `struck` would be read as one that was hit."""
    return "surrendered" if status is Status.STRUCK else status.value


def in_series(items: Sequence[Words], last: str = " and ") -> Words:
    words: Words = []
    for number, item in enumerate(items):
        if number:
            words.append(last if number == len(items) - 1 else ", ")
        words += item
    return words


def series(items: Sequence[str], last: str = "and") -> str:
    """Such as `fire, launch or steer`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


@lru_cache(maxsize=1024)
def in_prose(name: str) -> str:
    """An item's name without its capitals or its grade: `Heavy IR Laser` is `heavy IR laser`."""
    return _CAPITAL.sub(lambda capital: capital[0].lower(), name.partition(", ")[0])


def plural(thing: str) -> str:
    if thing.endswith("s"):
        return thing
    if thing.endswith(("o", "x", "ch")) and not thing.endswith(("salvo", "video")):
        return f"{thing}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", thing) + "s"


def so_many(count: int, thing: str) -> str:
    """Such as `an MRB missile` or `4 MRB missiles`."""
    if count != 1:
        return f"{count} {plural(thing)}"
    if thing.endswith("s"):
        return thing
    return f"an {thing}" if _VOWEL_SOUND.match(thing) else f"a {thing}"


def systems_called(ship: Ship, systems: Iterable[int], most: int) -> str:
    """Such as `its command deck, 2 lasers and 3 more systems`, in the order given."""
    aboard = [in_prose(system.name) for system in ship.design.systems]
    chosen = [aboard[system] for system in dict.fromkeys(systems)]
    kinds = list(dict.fromkeys(chosen))
    said = [_share_of(kind, chosen.count(kind), aboard.count(kind)) for kind in kinds[:most]]
    if rest := sum(chosen.count(kind) for kind in kinds[most:]):
        said.append(f"{rest} more systems" if rest > 1 else _share_of(kinds[-1], 1, aboard.count(kinds[-1])))
    return series(said)


def rooms_called(ship: Ship, compartments: Sequence[int], most: int) -> str:
    """Such as `bridge, port gun deck and 2 more compartments`."""
    names = [ship.design.compartments[each].name for each in compartments]
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most} more compartments"]
    return series(names)


def _share_of(kind: str, count: int, aboard: int) -> str:
    if count < aboard:
        return so_many(count, kind)
    if count == 1:
        return f"its {kind}"
    return f"both {plural(kind)}" if count == 2 else f"all {count} {plural(kind)}"

"""Triggers in words: those that a side knows are to come, and the news of those that have fired."""

from collections.abc import Sequence

from tactical.battle import events as ev
from tactical.battle.setup import Cue, Trigger
from tactical.battle.state import State
from tactical.report.beat import Beat
from tactical.report.lines import Line
from tactical.report.naming import series
from tactical.report.outcome import describe, names_in
from tactical.report.places import place_name
from tactical.report.wording import counted

_NEWS = (ev.MessageShown, ev.ShipExpected, ev.ObjectiveSet, ev.ObjectiveCancelled)


def announcements(beats: Sequence[Beat]) -> list[list[Line]]:
    """What a player must not miss: each message, with the changes that came with it."""
    found: list[list[Line]] = []
    for beat in beats:
        if isinstance(beat.event, _NEWS):
            if isinstance(beat.event, ev.MessageShown) or not found:
                found.append([])
            found[-1] += beat.lines
    return found


def foretold(view: State) -> list[str]:
    """A sentence, without its full stop, for each trigger in a view that will do more than show a message."""
    names = names_in(view) | {key: ship.name for key, ship in view.reserves.items()}
    effects = [(each, _effects(view, each, names)) for each in view.triggers if _may_come(each.cue, names)]
    return [f"{_when(view, each.cue, names)}: {'; '.join(said)}" for each, said in effects if said]


def _may_come(cue: Cue, names: dict[str, str]) -> bool:
    """It may name ships of a trigger that has been cancelled, and that will never be in the battle."""
    return not cue.ships or sum(key in names for key in cue.ships) >= cue.count


def _when(view: State, cue: Cue, names: dict[str, str]) -> str:
    named = [names[key] for key in cue.ships if key in names]
    ships = list(dict.fromkeys(named))
    any_one = " or ".join(ships) if cue.side is None else f"a ship of {view.terms.sides[cue.side]}"
    match cue.type:
        case "round":
            return f"In round {cue.count}"
        case "lost" if cue.count == len(named):
            return f"On the loss of {series(ships)}"
        case "lost":
            return f"On the loss of {cue.count} of {series(ships)}"
        case "damaged" if cue.below:
            return f"Once {any_one} is below {cue.below}% of its fight"
        case "damaged":
            return f"Once {any_one} is damaged"
        case "met":
            return f"Once the objective '{cue.objective}' is met"
    place = place_name(view.terms.chart, cue.at)
    if cue.radius:
        return f"Once {any_one} is within {counted(cue.radius, 'hex', 'hexes')} of {place}"
    return f"Once {any_one} reaches {place}"


def _effects(view: State, trigger: Trigger, names: dict[str, str]) -> list[str]:
    terms, said = view.terms, []
    if ships := [each for each in trigger.ships if not each.carrier]:
        joins = "joins" if len(ships) == 1 else "join"
        said.append(f"{series([each.name for each in ships])} {joins} {terms.sides[ships[0].side]}")
    for each in terms.objectives:
        if each.id in trigger.cancels:
            said.append(f"{terms.sides[each.side]} need no longer {describe(each, names, terms.chart)}")
    for each in trigger.objectives:
        must = "may" if each.optional else "is to"
        said.append(f"{terms.sides[each.side]} {must} {describe(each, names, terms.chart)}")
    return said

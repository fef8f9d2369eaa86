"""A side's view as plain data, for the page's scripts to draw."""

from typing import Any

from tactical.battle.setup import SIDES, Terms
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.damage import resolver_of, shield
from tactical.files.words import printable
from tactical.report.deck_plan.marks import BREACHED, DAMAGED, LOST, SOUND, mark
from tactical.report.naming import called, fate_name, in_prose, series, so_many
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.victory import score
from tactical.ships.design import Design, Kind
from tactical.ui.board.panels.losses import has_shield, losses
from tactical.ui.board.panels.odds import by_tracks
from tactical.ui.board.panels.phases import phase_of

Data = dict[str, Any]
Scene = dict[str, Data]
"""Tables of what there is to draw, each by id."""

_ROOMS = {SOUND: "s", DAMAGED: "d", BREACHED: "b", LOST: "l"}
_ELSEWHERE = {Status.DOCKED: "aboard its carrier", Status.DUE: "yet to arrive"}


def chart_of(terms: Terms) -> Data:
    return {
        "radius": terms.chart.radius,
        "terrain": [{"type": each.type, "at": each.at, "radius": each.radius} for each in terms.chart.terrain],
    }


def changes(before: Scene, after: Scene) -> Scene:
    """What is new or different, with None for what has gone."""
    changed: Scene = {}
    for name, table in after.items():
        was = before.get(name, {})
        rows = {key: row for key, row in table.items() if was.get(key) != row}
        rows |= dict.fromkeys(key for key in was if key not in table)
        if rows:
            changed[name] = rows
    return changed


class Scenes:
    """Few ships change from one view to the next, so each one's description is kept until it does."""

    def __init__(self, viewer: int | None) -> None:
        self._viewer = viewer
        self._described: dict[str, tuple[Ship, Data, Data]] = {}

    def of(self, view: State) -> Scene:
        ships = [ship for ship in view.ships.values() if ship.status is not Status.MERGED]
        for ship in ships:
            if ship.id not in self._described or self._described[ship.id][0] is not ship:
                self._described[ship.id] = ship, _build(view, ship), _condition(view, ship)
        locks = {f"lock {each.ship} {each.target}": ("tractor", each.ship, each.target) for each in view.locks}
        cables = {f"cable {each.ship} {each.target}": ("cable", each.ship, each.target) for each in view.cables}
        return {
            "builds": {ship.id: self._described[ship.id][1] for ship in ships},
            "conditions": {ship.id: self._described[ship.id][2] for ship in ships},
            "counters": {ship.id: self._counter(view, ship) for ship in ships if ship.on_the_map},
            "salvos": {
                key: {"side": each.side, "at": each.at, "heading": each.heading.hexside, "count": each.count}
                for key, each in view.salvos.items()
            },
            "mines": {
                key: {
                    "side": each.side,
                    "at": each.at,
                    "doubtful": each.dummy or (self._viewer not in (None, each.side) and not each.known),
                }
                for key, each in view.markers.items()
            },
            "probes": {key: {"side": each.side, "at": each.at} for key, each in view.probes.items()},
            "grounds": {
                str(number): {"side": each.side, "at": each.at, "radius": each.radius}
                for number, each in enumerate(view.terms.objectives)
                if each.type == "hold"
            },
            "exits": {
                str(number): {"side": each.side, "heading": each.edge.hexside}
                for number, each in enumerate(view.terms.objectives)
                if each.edge
            },
            "ties": locks | cables,
            "standing": {
                "round": view.round,
                "phase": phase_of(view),
                "edge": view.edge,
                "scores": [round(score(view, side)) for side in SIDES],
            },
        }

    def _counter(self, view: State, ship: Ship) -> Data:
        viewer = self._viewer
        flags = {
            "beaten": not ship.active,
            "network": ship.defenses.cloud > 0,
            "chaff": ship.expendables.chaff_until >= view.round,
            "untracked": viewer is not None and viewer != ship.side and not is_tracked(view, viewer, ship.id),
        }
        place = {"at": ship.at, "heading": ship.heading.hexside, "speed": ship.speed}
        return place | {name: True for name, holds in flags.items() if holds}


def _build(view: State, ship: Ship) -> Data:
    design, hull = ship.design, ship.design.hull
    has_plan = not by_tracks(view) and ship.craft + ship.damage.craft_lost == 1
    plan = [(each.column, round(float(each.fore), 2), round(float(each.aft), 2)) for each in design.footprints]
    return {
        "name": printable(called(view, ship.id).text),
        "side": ship.side,
        "hull": printable(hull.short_name),
        "shape": "station" if hull.category == "station" else hull.ship_class.value,
        "arms": printable(_arms(design)),
        "plan": plan if has_plan else [],
    }


def _arms(design: Design) -> str:
    names = [in_prose(design.systems[index].item.short_name) for index in design.of_kind(Kind.WEAPON, Kind.LAUNCHER)]
    return series([so_many(names.count(name), name) for name in dict.fromkeys(names)])


def _condition(view: State, ship: Ship) -> Data:
    if not (ship.active or ship.status in _ELSEWHERE or ship.status is Status.WITHDRAWN):
        fight_left = 0.0
    else:
        fight_left = max(0, resolver_of(view).status(ship).fight_left)
    hull = round(100 * fight_left * ship.craft / max(1, ship.craft + ship.damage.craft_lost))
    condition: Data = {
        "fate": "" if ship.active else _ELSEWHERE.get(ship.status, fate_name(ship.status)),
        "hull": max(1, hull) if ship.active else hull,
        "craft": ship.craft,
        "losses": losses(ship) if ship.active else [],
        "rooms": "".join(_ROOMS[mark(ship, index)] for index in range(len(ship.design.compartments))),
    }
    if has_shield(ship):
        room = max(0, shield.room(ship)) if ship.active or ship.status in _ELSEWHERE else 0
        condition["shield"] = round(100 * room / max(1, room + ship.defenses.charge))
    return condition

"""The rows of a launch or deployment step: a salvo, a pattern of mines, or an expendable."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from rich.text import Text

from tactical.ai.advice.harm import fire_of, harm_of, no_fire
from tactical.ai.captain.ordnance import best_lay
from tactical.battle.decisions import Rack
from tactical.battle.orders import IllegalOrder, Launch, Lay
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.traits import Trait
from tactical.hexes import Hex
from tactical.report.naming import called
from tactical.report.wording import counted, percent
from tactical.rules.defenses import network
from tactical.rules.defenses.expendables import charges_left
from tactical.rules.flights import FLIGHT, SALVO
from tactical.rules.legality import require
from tactical.rules.ordnance import launch
from tactical.rules.ordnance.flight_paths import is_outclassed, rounds_to_arrive
from tactical.rules.ordnance.missiles import is_squadron_drop, salvo_chances, salvo_volley
from tactical.rules.sensors import probes
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.sight import aspect
from tactical.rules.special_orders import boarding
from tactical.ships.design import PATTERN, Load
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels import odds
from tactical.ui.drafts.fire_panel import harm_note, target_cell
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Part, cell, clickable, row, wrapped
from tactical.ui.widgets.lists import cycled

_ABOUT = {
    "networks": (
        "Network",
        "A network stops {stops} of missiles, and thins mines. It is lost if the ship changes course or speed.",
    ),
    "chaff": (
        "Chaff",
        "+1 against missiles and sensors for three rounds, unless their ship has a mass detector. "
        "It is lost if the ship changes course or speed.",
    ),
    "decoys": ("Decoy", "For three rounds, an enemy that fails a sensor check sends half its attacks at the drone."),
    "remotes": ("Remotes", "Doubles the ranges of the best sensor, until the ship changes course or speed."),
    "probes": ("Probe", "Flies out to a ship, lends its radar, and assesses damage."),
}


@dataclass(frozen=True, eq=False)
class LaunchRow(ABC):
    """Its choice is None while it is held. `room` is how many rounds the ship's other rows leave it."""

    view: State
    ship: Ship

    @abstractmethod
    def cycled(self, now: Any, by: int, room: int) -> Any: ...

    @abstractmethod
    def text(self, now: Any, number: int, wide: bool) -> Text: ...

    @abstractmethod
    def notes(self, now: Any, width: int) -> list[Text]: ...

    def counted(self, now: Any, by: int, room: int) -> Any:
        raise IllegalOrder("There is no number to change in this row.")

    def picked(self, now: Any, place: Hex, room: int) -> Any:
        raise IllegalOrder("There is nothing to choose on the map for this row.")

    def overlay(self, now: Any) -> Overlay:
        return Overlay(selected=self.ship.id, focus=(self.ship.at,))


@dataclass(frozen=True, eq=False)
class RackRow(LaunchRow):
    rack: Rack

    @property
    def load(self) -> Load:
        return self.ship.design.loads[self.rack.load][1]

    def rounds(self, now: Launch | Lay | None) -> int:
        return now.count if isinstance(now, Launch) else PATTERN if now else 0

    def _name(self, wide: bool) -> Text:
        body, size = self.load.propulsion, 12 if wide else 6
        kind = "tach" if body.instant else "pod" if self.load.boards else {"missile": "msl"}.get(body.kind, body.kind)
        name = f"{self.load.name.split()[0][: size - len(kind) - 1]} {kind}"
        return cell(name if wide or kind != "msl" else self.load.name[:size], size + 1)


class SalvoRow(RackRow):
    def aimed(self, now: Launch | None, target: str, room: int) -> Launch:
        require(room, "This launcher's other rows leave it nothing to send.")
        require(target in self.rack.targets, f"These cannot attack {target} now.")
        return Launch(
            self.ship.id, self.rack.load, now.count if now else FLIGHT if room >= FLIGHT else min(room, SALVO), target
        )

    def _nearest_first(self) -> list[str]:
        return sorted(self.rack.targets, key=lambda target: self.ship.at.range_to(self.view.unit(target).at))

    def cycled(self, now: Launch | None, by: int, room: int) -> Launch | None:
        target = cycled([None, *self._nearest_first()], now.target if now else None, by)
        return self.aimed(now, target, room) if target else None

    def counted(self, now: Launch | None, by: int, room: int) -> Launch | None:
        count = self.rounds(now) + by
        require(0 <= count <= room, f"This launcher can send 0 to {room} in this row.")
        return replace(now or self.aimed(None, self._nearest_first()[0], room), count=count) if count else None

    def picked(self, now: Launch | None, place: Hex, room: int) -> Launch:
        there = [target for target in self.rack.targets if self.view.unit(target).at == place]
        require(there, "There is nothing in that hex that these can attack.")
        return self.aimed(now, cycled(there, now.target if now else "", 1), room)

    def _first(self, now: Launch) -> Salvo:
        return launch.salvos(self.view, [now])[0]

    def overlay(self, now: Launch | None) -> Overlay:
        there = self.view.unit(now.target if now else self._nearest_first()[0]).at
        return Overlay(selected=self.ship.id, aim=there if now else None, focus=(self.ship.at, there))

    def text(self, now: Launch | None, number: int, wide: bool) -> Text:
        count = clickable(cell(f"{self.rounds(now)}/{self.rack.left}", 6), "count", number)
        if now is None:
            return row(self._name(wide), count, clickable(("hold", "dim"), "right", number))
        target = clickable(target_cell(self.view, now.target, 12 if wide else 8), "right", number)
        chance = "" if self.load.boards else percent(salvo_chances(self.view, self._first(now)).any_hit)
        return row(self._name(wide), count, target, cell((chance, "strong"), 5, right=True))

    def notes(self, now: Launch | None, width: int) -> list[Text]:
        salvo = self._first(now or self.aimed(None, self._nearest_first()[0], 1))
        target = self.view.unit(salvo.target)
        notes = wrapped(clickable(self._arrival(salvo), "help", "missiles"), width)
        if self.load.boards:
            about = f"{boarding.pod_party(self.ship)} troops in each, for a ship that is adrift or held"
            return [*wrapped((about, "dim"), width), *notes]
        if now is None:
            firepower = odds.firepower_in(self.view, self.load.punch)
            about = f"{self.load.propulsion.name}, {self.load.warhead.name}: {firepower}"
            return [*wrapped((about, "dim"), width), *notes]
        volley = salvo_volley(self.view, salvo)
        if isinstance(target, Ship):
            each = (salvo_chances(self.view, part) for part in launch.salvos(self.view, [now]))
            fire = sum((fire_of(self.view, target, self.load.punch, chances) for chances in each), no_fire())
            lead = "Unopposed" if self.load.flies else "Deals"
            notes += harm_note(self.view, lead, target.id, harm_of(self.view, target, fire), width)
        notes += odds.to_hit(volley, volley.attempts(), width)
        if isinstance(target, Ship):
            notes += odds.on_a_hit(
                self.view, target, self.load.punch, volley.score, volley.attempts(), aspect(target, self.ship.at), width
            )
        notes += odds.splash(self.view, self.ship.side, self.load.warhead, target.id, width)
        return notes + [each for caution in self._cautions(salvo, target) for each in wrapped(caution, width)]

    def _arrival(self, salvo: Salvo) -> Part:
        if not self.load.flies:
            return ("Attacks at once, and no gun can stop it", "dim")
        if salvo.counter:
            return (f"Meets {self.view.missiles_in(self.view.salvos[salvo.target]).name}s in flight", "dim")
        flights = rounds_to_arrive(self.view, salvo)
        return (
            (f"Reaches {called(self.view, salvo.target).text} in about {counted(flights, 'round')}", "dim")
            if flights
            else (f"Would burn out short of {called(self.view, salvo.target).text}", "warning")
        )

    def _cautions(self, salvo: Salvo, target: Ship | Salvo) -> list[Part]:
        cautions: list[Part] = []
        if is_squadron_drop(self.view, salvo):
            cautions.append((f"One attack for all: about {sum(salvo_chances(self.view, salvo).hits):.1f} hits", "text"))
        elif salvo.count > SALVO:
            cautions.append(
                (f"A flight: about {sum(salvo_chances(self.view, salvo).hits):.0f} hits on one check", "text")
            )
        if is_outclassed(self.view, salvo):
            cautions.append(("Fusion Age missiles: a tenth of their acceleration against this target", "warning"))
        if isinstance(target, Ship) and self._may_meet_a_cloud(target):
            cautions.append((f"{called(self.view, target.id).text}'s network may thin it", "network"))
        if not is_tracked(self.view, self.ship.side, target.id):
            cautions.append((f"{called(self.view, target.id).text} is not tracked: they may pass by", "warning"))
        return cautions

    def _may_meet_a_cloud(self, target: Ship) -> bool:
        if self.load.propulsion.instant:
            return bool(network.points_ready(target))
        return self.load.flies and bool(target.defenses.cloud or network.deployments_left(target))


class MineRow(RackRow):
    def picked(self, now: Lay | None, place: Hex, room: int) -> Lay:
        require(room >= PATTERN, "This launcher's other rows leave it too few for a pattern.")
        require(self.ship.at.range_to(place) <= 1, "Mines go in the layer's hex or one next to it.")
        lay = now or best_lay(self.view, self.rack)[0]
        return replace(lay, at=place, dummy_at=lay.at if place == lay.dummy_at else lay.dummy_at)

    def cycled(self, now: Lay | None, by: int, room: int) -> Lay | None:
        best = best_lay(self.view, self.rack)[0].at
        place = cycled(
            [None, *sorted(self.ship.at.within(1), key=lambda each: each != best)], now.at if now else None, by
        )
        return self.picked(now, place, room) if place else None

    def counted(self, now: Lay | None, by: int, room: int) -> Lay:
        """A pattern is always ten, so these keys move its dummy, and then the dice have no say in which is which."""
        if now is None:
            raise IllegalOrder(f"Place the pattern first, with {label('left')} or {label('right')}.")
        places = [place for place in self.ship.at.within(1) if place != now.at]
        return replace(now, dummy_at=cycled(places, now.dummy_at, by), by_lot=False)

    def overlay(self, now: Lay | None) -> Overlay:
        planned = {now.at: "¤?" if now.by_lot else "¤", now.dummy_at: "¤?"} if now else {}
        return Overlay(
            selected=self.ship.id, reachable=tuple(self.ship.at.within(1)), planned=planned, focus=(self.ship.at,)
        )

    def _where(self, place: Hex) -> str:
        return "here" if place == self.ship.at else self.ship.at.heading_to(place).value

    def text(self, now: Lay | None, number: int, wide: bool) -> Text:
        choice: Part = ("hold", "dim")
        if now:
            one, other = self._where(now.at), self._where(now.dummy_at)
            choice = f"{one} or {other}" if now.by_lot else f"{one}, dummy {other}"
        return row(
            self._name(wide), cell(f"{self.rounds(now)}/{self.rack.left}", 6), clickable(choice, "right", number)
        )

    def notes(self, now: Lay | None, width: int) -> list[Text]:
        about = f"{self.load.name}s, {odds.firepower_in(self.view, self.load.punch)}."
        places, moves = f"{label('left')} {label('right')}", f"{label('more')} {label('less')}"
        keys = f"{places} place the pattern, and {moves} its dummy, which looks the same."
        if now and now.by_lot:
            keys = f"The dice pick which hex gets the dummy. {places} move the first; {moves} place the dummy yourself."
        return wrapped((f"{about} {keys}", "dim"), width)


@dataclass(frozen=True, eq=False)
class ExpendableRow(LaunchRow):
    kind: str
    """Its field in the decision and the order."""

    def _options(self) -> list[str]:
        if self.kind != "probes":
            return ["deploy"]
        return [enemy.id for enemy in self.view.enemies_of(self.ship)]

    def cycled(self, now: str | None, by: int, room: int) -> str | None:
        return cycled([None, *self._options()], now, by)

    def _left(self) -> int:
        ship = self.ship
        left = {"networks": network.deployments_left, "remotes": probes.remotes_left, "probes": probes.probes_left}
        return left[self.kind](ship) if self.kind in left else charges_left(ship, Trait(self.kind.removesuffix("s")))

    def text(self, now: str | None, number: int, wide: bool) -> Text:
        choice = ("wait", "dim") if now is None else (now if now == "deploy" else f"send to {now}", "network")
        return row(
            cell(_ABOUT[self.kind][0], 13 if wide else 8),
            cell((f"{self._left()} left", "dim"), 7),
            clickable(choice, "right", number),
        )

    def notes(self, now: str | None, width: int) -> list[Text]:
        salvos = network.inbound(self.view, self.ship)
        sizes = [salvo.count for salvo in salvos] or [SALVO]
        through = sum(size * network.share_through(self.ship, size) for size in sizes) / sum(sizes)
        about = _ABOUT[self.kind][1].format(stops=percent(1 - through))
        soonest = min(filter(None, (rounds_to_arrive(self.view, salvo) for salvo in salvos)), default=0)
        due = (
            f"{counted(sum(sizes), 'missile')} inbound, the first in about {counted(soonest, 'round')}. "
            if soonest
            else ""
        )
        return wrapped(clickable(row(due, (about, "dim")), "help", "network"), width)


EXPENDABLES = tuple(_ABOUT)

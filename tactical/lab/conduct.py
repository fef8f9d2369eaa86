"""How each side's fight went, as counts that add up over battles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.setup import Setup, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State, Step
from tactical.report.weapon_tally import weapon_tallies
from tactical.rules.fire.gunnery import why_not, why_silent
from tactical.rules.sight import sight

FIRED, OUT_OF_RANGE, OUT_OF_ARC, UNCHARGED, KNOCKED_OUT, EMPTY = GUN_STATES = (
    *("fired", "out of range", "out of arc", "uncharged", "knocked out", "empty"),
)
_SILENCES = {
    **dict.fromkeys(("no power", "charging"), UNCHARGED),
    **dict.fromkeys(("knocked out", "destroyed", "breached"), KNOCKED_OUT),
    **dict.fromkeys(("magazine empty", "burned out"), EMPTY),
    **{each: each for each in (OUT_OF_RANGE, OUT_OF_ARC)},
}
_HARM = (ev.SystemFailed, ev.CrewLost, ev.CompartmentDestroyed, ev.CraftLost)


@dataclass(slots=True)
class Conduct:
    """One side's."""

    counts: Counter[str] = field(default_factory=Counter)
    """`battles`; rounds with the `edge`; gun `rolls` at ships and those `on target`; hits `landed`, and of those the
    `shielded` and the `harmful`; missiles `launched`, `stopped` and `astray`; `ships`, and those that `ran dry`."""
    guns: Counter[str] = field(default_factory=Counter)
    """Hull points of guns in each of GUN_STATES, summed over the rounds in which any gun fired at a ship."""
    harm: Counter[str] = field(default_factory=Counter)
    """What each of its weapons took from the enemy, in hundredths of a hull point."""
    ends: Counter[str] = field(default_factory=Counter)
    """Why its ships left the fight."""

    def __add__(self, other: "Conduct") -> "Conduct":
        counts, guns = self.counts + other.counts, self.guns + other.guns
        return Conduct(counts, guns, self.harm + other.harm, self.ends + other.ends)


def conduct_of(setup: Setup, records: Sequence[ev.Record]) -> tuple[Conduct, Conduct]:
    """From all of a battle's records."""
    watcher = _Watcher(State.opening(setup))
    for event, _ in records:
        watcher.follow(event)
    for (side, _, weapon), tally in weapon_tallies(setup, records).items():
        watcher.sides[side].harm[weapon] += round(100 * tally.damage)
    for ship in watcher.state.ships.values():
        loads = ship.weapons.rounds_left
        watcher.sides[ship.side].counts.update({"ships": 1, "ran dry": int(bool(loads) and not any(loads))})
    return watcher.sides


class _Watcher:
    def __init__(self, state: State) -> None:
        self.state = state
        self.sides = Conduct(Counter(battles=1)), Conduct(Counter(battles=1))
        self.fighting = False
        self.landing: int | None = None
        """The side whose hit has yet to do any harm."""
        self.gone: set[str] = set()

    def follow(self, event: ev.Event) -> None:
        state = self.state
        match event:
            case ev.TurnBegan():
                self.landing = None
                if event.turn.step is Step.END_FIRE and self.fighting:
                    self.fighting = False
                    self._note_guns()
            case ev.EdgeWon() if event.checks:
                self.sides[event.side].counts["edge"] += 1
            case ev.Fired() if rolls := [roll for roll in event.rolls if roll.target in state.ships]:
                self.fighting = True
                passed = sum(roll.check.passed for roll in rolls)
                self._counts_of(event.ship).update({"rolls": len(rolls), "on target": passed})
            case ev.HitLanded() if event.attacker:
                side = state.ships[event.attacker].side
                self.landing = None if side == state.ships[event.ship].side else side
                self.sides[side].counts["landed"] += self.landing is not None
            case ev.ShieldStruck(held=True):
                self._settle("shielded")
            case ev.BoxesFilled() if event.boxes != state.ships[event.ship].damage.boxes:
                self._settle("harmful")
            case _ if isinstance(event, _HARM):
                self._settle("harmful")
            case ev.SalvoLaunched(salvo) if not salvo.counter:
                self.sides[salvo.side].counts["launched"] += salvo.count
            case ev.MissilesShotDown(salvo=name, count=count) | ev.NetworkEngaged(salvo=name, stopped=count):
                self.sides[state.salvos[name].side].counts["stopped"] += 0 if state.salvos[name].counter else count
            case ev.SalvoLost(name) if name in state.salvos and self._had_a_target(name):
                self.sides[state.salvos[name].side].counts["astray"] += state.salvos[name].count
            case ev.ShipFleeing() | ev.ShipBeaten() if event.ship not in self.gone:
                self.gone.add(event.ship)
                ran = isinstance(event, ev.ShipBeaten) and event.status is Status.WITHDRAWN
                self.sides[state.ships[event.ship].side].ends["it ran from the fight" if ran else event.cause] += 1
        apply(state, event)

    def _counts_of(self, ship: str) -> Counter[str]:
        return self.sides[self.state.ships[ship].side].counts

    def _had_a_target(self, salvo: str) -> bool:
        target = self.state.ships.get(self.state.salvos[salvo].target)
        return target is not None and target.status is Status.ACTIVE

    def _settle(self, result: str) -> None:
        if self.landing is not None:
            self.sides[self.landing].counts[result] += 1
            self.landing = None

    def _note_guns(self) -> None:
        for ship in self.state.in_action():
            for index, mount in ship.design.mounts.items():
                if mount.weapon.punch and (found := self._state_of_gun(ship, index)):
                    self.sides[ship.side].guns[found] += max(1, round(ship.design.systems[index].size)) * ship.craft

    def _state_of_gun(self, ship: Ship, index: int) -> str | None:
        """By the enemy that it came nearest to firing at. None if it chose to hold its fire."""
        if index in ship.this_round.fired:
            return FIRED
        if silent := why_silent(ship, index):
            return _SILENCES.get(silent)
        state = self.state
        enemies = state.fleet(enemy_of(ship.side))
        whys = {why_not(state, ship, index, enemy, sight(state.terms.chart, ship, enemy)) for enemy in enemies}
        nearest = (why for why in (None, "charging", OUT_OF_ARC, OUT_OF_RANGE) if why in whys)
        return _SILENCES.get(next(nearest, None) or "")

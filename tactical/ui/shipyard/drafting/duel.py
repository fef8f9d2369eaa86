"""A trial of one design against another: its set-up, its battles in short spells, and the score."""

from collections import Counter
from dataclasses import dataclass, field, replace
from statistics import median
from time import monotonic

from tactical.ai import BOTS
from tactical.battle.events import Record
from tactical.battle.setup import Setup, enemy_of
from tactical.battle.state import State
from tactical.damage import DEFAULT_DAMAGE
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.conduct import Conduct, conduct_of
from tactical.lab.results import wilson
from tactical.lab.roster import Recruit
from tactical.lab.strength import rating
from tactical.scenarios.loading import set_up
from tactical.ships.design import Design
from tactical.ships.loading import Survey
from tactical.ships.writing import written
from tactical.ui.shipyard.drafting.blueprint import ShipData, document_of

MOST_A_SIDE = 8
_RADIUS, _START = 20, 8
_SPELL = 0.3
"""Seconds. The bots' process is never busy for much longer, so a trial stops at once."""


def rating_of(survey: Survey, damage: str = DEFAULT_DAMAGE) -> int:
    """Of one legal ship with its craft, as a skirmish rates it."""
    return rating(Recruit("", survey.design, wings=survey.craft), damage)


@dataclass(frozen=True, slots=True, eq=False)
class Entrant:
    survey: Survey
    count: int = 1

    @property
    def design(self) -> Design:
        return self.survey.design


def duel(ours: Entrant, theirs: Entrant, damage: str, ours_first: bool = True) -> Setup:
    """Open space, bow to bow. Raises FileError if a design is illegal."""
    sides = [("Yours", ours), ("Theirs", theirs)][:: 1 if ours_first else -1]
    scenario = {
        "name": f"Trial of {ours.design.name}"[:200],
        "briefing": f"{ours.design.name} meets {theirs.design.name} in open space.",
        "rules": {"damage": damage},
        "map": {"radius": _RADIUS},
        "sides": [
            {"name": name, "ships": _line_up(each, way)} for (name, each), way in zip(sides, (1, -1), strict=True)
        ],
    }
    return set_up(document_of(scenario))


def _line_up(entrant: Entrant, way: int) -> list[ShipData]:
    """Small craft fly as one squadron, and larger ships abreast."""
    design = entrant.design
    ship = {
        "design": written(entrant.survey.form),
        "heading": "N" if way > 0 else "S",
        "speed": min(2, int(design.acceleration)),
    }
    if design.forms_squadrons:
        return [ship | {"at": [0, way * _START], "count": entrant.count}]
    abreast = range(-(entrant.count // 2), entrant.count - entrant.count // 2)
    return [ship | {"at": [2 * way * file, way * (_START - file)]} for file in abreast]


@dataclass(frozen=True, slots=True)
class Bout:
    """A battle between spells. It is all here, so it can go on in any process."""

    setup: Setup
    state: State
    seed: int
    dice_position: int = 0
    records: tuple[Record, ...] = ()
    conduct: tuple[Conduct, Conduct] | None = None
    """In place of the records, once it is over."""

    @classmethod
    def opening(cls, setup: Setup, seed: int) -> "Bout":
        return cls(setup, State.opening(setup), seed)


def fight_on(bout: Bout, bot: str, seconds: float = _SPELL) -> Bout:
    dice, until = SeededDice(bout.seed, bout.dice_position), monotonic() + seconds
    battle, records = Battle(bout.state.copy(), dice), list(bout.records)
    battle.subscribe(lambda entry: records.extend(entry.records))
    battle.begin()
    while decision := battle.decision:
        battle.submit(BOTS[bot](battle.view(decision.side), decision))
        if monotonic() >= until:
            break
    bout = replace(bout, state=battle.state, dice_position=dice.position, records=tuple(records))
    return replace(bout, records=(), conduct=conduct_of(bout.setup, records)) if battle.state.outcome else bout


@dataclass(slots=True)
class Score:
    results: Counter[str] = field(default_factory=Counter)
    """How many were `won`, `drawn` and `lost`."""
    timeouts: int = 0
    rounds: list[int] = field(default_factory=list)
    ours: Conduct = field(default_factory=Conduct)
    theirs: Conduct = field(default_factory=Conduct)
    """These two are of the duels that were lost."""

    def add(self, bout: Bout, our_side: int) -> None:
        ended = bout.state
        assert ended.outcome is not None and bout.conduct is not None
        winner = ended.outcome.winner
        self.results["drawn" if winner is None else "won" if winner == our_side else "lost"] += 1
        if winner == enemy_of(our_side):
            self.ours += bout.conduct[our_side]
            self.theirs += bout.conduct[winner]
        self.timeouts += ended.outcome.timed_out
        self.rounds.append(ended.round)

    @property
    def fought(self) -> int:
        return len(self.rounds)

    @property
    def median_rounds(self) -> float:
        return median(self.rounds)

    @property
    def share(self) -> float:
        """A draw is half a win."""
        return (self.results["won"] + self.results["drawn"] / 2) / self.fought

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.share, self.fought)

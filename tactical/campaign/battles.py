"""A mission as an ordinary scenario. Each is laid out with the player to the south, and then turned by the dice."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tactical.battle.setup import Setup
from tactical.campaign.designs import design_of, survey_of
from tactical.campaign.fleet import NamedOfficer, NamedShip, on_duty
from tactical.campaign.lasting_damage import LastingDamage, as_condition, lost_systems
from tactical.campaign.run import Mission, Run, Sortie, unused_name
from tactical.campaign.setting import Kind
from tactical.checks import CREW_SCORES
from tactical.files.forms import Document
from tactical.files.tree import tree_of
from tactical.hexes import CENTRE, Heading, Hex, rotated
from tactical.lab.battlefield import shuffled
from tactical.scenarios.form import LONGEST_MESSAGE
from tactical.scenarios.loading import set_up
from tactical.scenarios.part_names import system_names
from tactical.ships.design import Kind as SystemKind
from tactical.ships.muster import servable
from tactical.ships.officers import Post

PLAYER, ENEMY = 0, 1
Data = dict[str, Any]
RESCUE_ROUNDS, REARGUARD_ROUNDS, SIEGE_ROUNDS = 6, 6, 2
_SECOND_WAVE = 3
_RIVALS_SKILL = 16
_MINES = ((-4, 2), (-2, 1), (0, 0), (2, 1), (4, 2))
_ABREAST = (0, -1, 1, -2, 2)
_NOWHERE = Path("campaign")


def setup_for(run: Run, sortie: Sortie) -> Setup:
    scenario = _scenario(run, sortie)
    designs = {ship["design"]: survey_of(ship["design"]) for side in scenario["sides"] for ship in side["ships"]}
    return set_up(Document(_NOWHERE, tree_of(scenario, _NOWHERE)), designs)


def seed_for(run: Run, mission: Mission) -> int:
    """The run fixes each battle's dice, so that beginning one again would gain nothing."""
    return run.dice("battle", mission.stage, mission.lane).roll(1 << 40)


def _scenario(run: Run, sortie: Sortie) -> Data:
    """Each ship's design is the text of its file."""
    field = _Field(run, sortie)
    _LAYOUTS[sortie.mission.kind](field)
    if sortie.mission.rival and sortie.mission.kind is not Kind.FINALE:
        field.aim(PLAYER, "destroy", ships=[run.rival.name], optional=True)
    if sortie.mission.rival:
        ship, commander = run.rival.name, run.campaign.rival.commander
        burning = f"{ship} is streaming air and fire. Press it now, before {commander} can turn away."
        field.say({"damaged": [run.rival.name], "below": 40}, burning[:LONGEST_MESSAGE])
    return field.scenario()


def title_of(mission: Mission) -> str:
    return mission.place if mission.kind is Kind.FINALE else f"{mission.kind.capitalize()} at {mission.place}"


def aim(run: Run, mission: Mission) -> str:
    """What the player must do, in words."""
    ship = mission.at_stake.name if mission.at_stake else ""
    return {
        Kind.RAID: "Stop both transports before either gets away.",
        Kind.CONVOY: "Get at least one of two transports across the map.",
        Kind.RESCUE: f"Keep {ship} in action for {RESCUE_ROUNDS} rounds.",
        Kind.AMBUSH: "Beat the patrol. Its guns start cold.",
        Kind.SIEGE: f"Cross the mines, and have the yard to yourself for {SIEGE_ROUNDS} rounds.",
        Kind.CAPTURE: f"Beat the guard. {ship} cannot move, but its guns work.",
        Kind.REARGUARD: f"Have two ships in action after {REARGUARD_ROUNDS} rounds.",
        Kind.FINALE: f"Destroy {run.rival.name}, or make it strike.",
    }[mission.kind]


def taunt(run: Run, mission: Mission) -> str:
    """What the rival has to say before this mission, if anything."""
    taunts = run.campaign.rival.taunts
    if not (mission.rival and taunts):
        return ""
    meetings = sum(each.sortie.mission.rival for each in run.history[: mission.stage])
    said = taunts[-1] if mission.kind is Kind.FINALE else taunts[max(0, min(meetings, len(taunts) - 2))]
    return f"{run.campaign.rival.commander}: “{said}”"


def _entry(ship: NamedShip, officers: Sequence[NamedOfficer] = ()) -> Data:
    """Ruling: an officer serves at no less than the crew's score, or a good crew would be better off alone."""
    design, score = design_of(ship.design), CREW_SCORES[ship.grade]
    posted = [each for each in officers if each.post is not Post.SENSORS or servable(each.post, design)]
    entry = {
        "design": ship.design,
        "name": ship.name,
        "crew": ship.grade,
        "officers": [{"name": each.name, "post": each.post.value, "skill": max(each.skill, score)} for each in posted],
    }
    return entry if ship.scars == LastingDamage() else entry | {"condition": as_condition(design, ship.scars)}


class _Field:
    """A scenario while it is being laid out."""

    def __init__(self, run: Run, sortie: Sortie) -> None:
        self.run, self.mission = run, sortie.mission
        self.dice = run.dice("field", self.mission.stage, self.mission.lane)
        self.turn = self.dice.roll(6) - 1
        self.flank = 1 if self.dice.roll(2) == 1 else -1
        self.radius, self.round_limit = 20, 16
        self.limit_winner: int | None = None
        self.sides: list[Data] = [{"name": name, "ships": [], "objectives": []} for name in run.campaign.sides]
        self.terrain: list[Data] = []
        self.triggers: list[Data] = []
        self._taken: list[Hex] = []
        ships = [run.ship(name) for name in sortie.ships]
        self.own = [_entry(ship, on_duty(ship, run.officers)) for ship in ships]
        self.own[self._flagship(ships)]["flagship"] = True
        self.foes: list[Data] = [
            {"design": foe.design, "name": foe.name, "crew": foe.crew} for foe in self.mission.foes
        ]
        if self.mission.rival:
            commander = NamedOfficer(name=run.campaign.rival.commander, post=Post.CAPTAIN, skill=_RIVALS_SKILL)
            self.foes.insert(0, _entry(run.rival, [commander]) | {"flagship": True})

    def _flagship(self, ships: Sequence[NamedShip]) -> int:
        """The one with the best captain or crew, since it rolls for the edge."""

        def command(ship: NamedShip) -> int:
            captains = (each.skill for each in on_duty(ship, self.run.officers) if each.post is Post.CAPTAIN)
            return max([CREW_SCORES[ship.grade], *captains])

        return ships.index(max(ships, key=command))

    def hex_at(self, east: int, north: int) -> Hex:
        """So many hexes across and up the map as it is laid out. Half of all fields are mirrored."""
        across = east * self.flank
        return Hex(*rotated(across, -north - across // 2, self.turn))

    def heading(self, heading: Heading) -> str:
        mirrored = Heading.N.turned(self.flank * (heading.hexside - Heading.N.hexside))
        return mirrored.turned(self.turn).value

    def deploy(
        self, side: int, ships: Sequence[Data], east: int, north: int, heading: Heading, speed: int, **more: Any
    ) -> list[str]:
        """In line abreast. Gives their names."""
        for ship, slot in zip(ships, _ABREAST, strict=False):
            sideways = heading in (Heading.N, Heading.S)
            at = self.occupy(east + 2 * slot, north) if sideways else self.occupy(east, north + 2 * slot)
            placed = {"at": list(at), "heading": self.heading(heading), "speed": speed}
            self.sides[side]["ships"].append(ship | placed | more)
        return [ship["name"] for ship in ships]

    def transports(self, count: int) -> list[Data]:
        campaign = self.run.campaign
        names, taken = shuffled(self.dice, campaign.transport_names), [each["name"] for each in self.own + self.foes]
        for _ in range(count):
            taken.append(unused_name(names, taken))
        return [{"design": campaign.transport, "name": name} for name in taken[-count:]]

    def stricken(self) -> Data:
        assert self.mission.at_stake is not None
        return _entry(self.mission.at_stake)

    def without_engines(self) -> Data:
        """They are ashore for repair, so whoever holds the field has the ship."""
        assert self.mission.at_stake is not None
        entry, design = self.stricken(), design_of(self.mission.at_stake.design)
        names, lost = system_names(design), lost_systems(design, self.mission.at_stake.scars)
        engines = [names[index] for index in design.of_kind(SystemKind.ENGINE) if index not in lost]
        return entry | {"condition": entry.get("condition", {}) | {"destroyed": engines}}

    def second_wave(self, ships: Sequence[Data], east: int, north: int, heading: Heading, speed: int) -> None:
        for name in self.deploy(ENEMY, ships, east, north, heading, speed, arrives=_SECOND_WAVE):
            self.say({"round": _SECOND_WAVE}, f"A new contact, closing fast from the flank: it is {name}.")

    def waves(self) -> tuple[list[Data], list[Data]]:
        """The enemy's warships, with the last kept back if there are several."""
        return (self.foes[:-1], self.foes[-1:]) if len(self.foes) > 1 else (self.foes, [])

    def aim(self, side: int, kind: str, **terms: Any) -> None:
        self.sides[side]["objectives"].append({"type": kind, **terms})

    def say(self, when: Data, message: str) -> None:
        self.triggers.append({"when": when, "message": message})

    def occupy(self, east: int, north: int) -> Hex:
        """A hex that scattered terrain keeps clear of."""
        self._taken.append(self.hex_at(east, north))
        return self._taken[-1]

    def mark(self, kind: str, east: int, north: int) -> list[int]:
        at = self.occupy(east, north)
        self.terrain.append({"type": kind, "at": list(at)})
        return list(at)

    def _scatter(self) -> Iterator[Data]:
        """Rocks, wreckage, a moon or nothing, clear of the ships."""

        def clear(within: int, berth: int) -> list[Hex]:
            free = (at for at in CENTRE.within(within) if all(at.range_to(ship) > berth for ship in self._taken))
            return shuffled(self.dice, list(free))

        match self.dice.roll(5):
            case 1 | 2:
                yield from ({"type": "asteroid", "at": list(at)} for at in clear(7, 2)[: 3 + self.dice.roll(5)])
            case 3:
                yield from ({"type": "debris", "at": list(at), "radius": 1} for at in clear(6, 3)[:3])
            case 4:
                yield from ({"type": "planet", "at": list(at)} for at in clear(8, 6)[:1])

    def scenario(self) -> Data:
        run, mission = self.run, self.mission
        return {
            "name": title_of(mission)[:200],
            "briefing": " ".join(filter(None, (mission.briefing, taunt(run, mission)))),
            "round_limit": self.round_limit,
            "map": {"radius": self.radius, "terrain": [*self.terrain, *self._scatter()]},
            "winner_at_limit": None if self.limit_winner is None else run.campaign.sides[self.limit_winner],
            "sides": self.sides,
            "triggers": self.triggers,
        }


def _raid(field: _Field) -> None:
    field.deploy(PLAYER, field.own, 15, -3, Heading.NW, 2)
    field.deploy(ENEMY, field.foes, -1, -5, Heading.N, 1)
    cargo = field.deploy(ENEMY, field.transports(2), -5, -8, Heading.N, 1)
    field.aim(PLAYER, "destroy", ships=cargo)
    field.aim(ENEMY, "escort", ships=cargo, count=1, edge=field.heading(Heading.N))
    field.limit_winner = ENEMY


def _convoy(field: _Field) -> None:
    first, second = field.waves()
    field.deploy(PLAYER, field.own, 0, -12, Heading.N, 1)
    cargo = field.deploy(PLAYER, field.transports(2), 1, -16, Heading.N, 1)
    field.deploy(ENEMY, first, 3, 6, Heading.S, 1)
    field.second_wave(second, -14, 2, Heading.SE, 2)
    field.aim(PLAYER, "escort", ships=cargo, count=1, edge=field.heading(Heading.N))
    field.aim(ENEMY, "destroy", ships=cargo)
    field.limit_winner = ENEMY


def _rescue(field: _Field) -> None:
    field.deploy(PLAYER, field.own, 0, -8, Heading.N, 3)
    stricken = field.deploy(PLAYER, [field.stricken()], 1, -3, Heading.S, 1)
    field.deploy(ENEMY, field.foes, -2, 14, Heading.S, 2)
    field.aim(PLAYER, "survive", ships=stricken, rounds=RESCUE_ROUNDS)
    field.aim(ENEMY, "destroy", ships=stricken)


def _ambush(field: _Field) -> None:
    field.deploy(PLAYER, field.own, 1, -4, Heading.N, 2)
    field.deploy(ENEMY, field.foes, 0, 1, Heading.N, 1, cold=True)


def _siege(field: _Field) -> None:
    yard = field.mark("asteroid", 0, 6)
    field.deploy(PLAYER, field.own, 0, -9, Heading.N, 2)
    field.deploy(ENEMY, field.foes, 0, 8, Heading.S, 0)
    field.sides[ENEMY]["minefields"] = [
        {"at": list(field.occupy(east, north)), "warhead": "plasma", "dummy": dummy}
        for (east, north), dummy in zip(_MINES, shuffled(field.dice, (True, True, False, False, False)), strict=True)
    ]
    field.aim(PLAYER, "hold", at=yard, radius=3, rounds=SIEGE_ROUNDS)
    field.round_limit, field.limit_winner = 14, ENEMY


def _capture(field: _Field) -> None:
    first, second = field.waves()
    field.deploy(PLAYER, field.own, 0, -10, Heading.N, 2)
    field.deploy(ENEMY, first, 0, 4, Heading.S, 1)
    field.deploy(ENEMY, [field.without_engines()], 1, 11, Heading.SE, 0)
    field.second_wave(second, 9, 9, Heading.S, 3)
    field.aim(PLAYER, "destroy", ships=[each["name"] for each in field.foes])


def _rearguard(field: _Field) -> None:
    first, second = field.waves()
    field.radius = 14
    field.deploy(PLAYER, field.own, 0, -4, Heading.N, 1)
    field.deploy(ENEMY, first, 0, 10, Heading.S, 3)
    field.second_wave(second, 11, 3, Heading.SW, 3)
    field.aim(PLAYER, "survive", count=min(2, len(field.own)), rounds=REARGUARD_ROUNDS)


def _finale(field: _Field) -> None:
    field.deploy(PLAYER, field.own, 0, -10, Heading.N, 2)
    field.deploy(ENEMY, field.foes, 0, 10, Heading.S, 2)
    field.aim(PLAYER, "destroy", ships=[field.run.rival.name])
    field.round_limit = 25


_LAYOUTS: dict[Kind, Callable[[_Field], None]] = {
    Kind.RAID: _raid,
    Kind.CONVOY: _convoy,
    Kind.RESCUE: _rescue,
    Kind.AMBUSH: _ambush,
    Kind.SIEGE: _siege,
    Kind.CAPTURE: _capture,
    Kind.REARGUARD: _rearguard,
    Kind.FINALE: _finale,
}

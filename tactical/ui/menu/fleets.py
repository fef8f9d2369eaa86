"""Picking both fleets of a skirmish by hand."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import ClassVar

from rich.text import Text

from tactical.ai import HUMAN
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.state import State
from tactical.files.finding import FileError
from tactical.lab import roster
from tactical.lab.battlefield import MOST_COUNTERS
from tactical.lab.roster import Recruit
from tactical.lab.skirmish import ERAS, Skirmish
from tactical.lab.strength import rating, strength
from tactical.report.lines import SIDE_TONES
from tactical.ui.board.panels.sheet import sheet
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, heading, paragraphs, row
from tactical.ui.menu.briefing import odds_bar
from tactical.ui.menu.chooser import Choice, Chooser
from tactical.ui.menu.players import Players
from tactical.ui.widgets.page import Page

_OWN = "Your own"
_OUTCLASSED = "Among later engines, Fusion Age ships steer only every tenth round."


class FleetPicker(Chooser):
    """Changes the two lists that it is given."""

    OWN_KEYS: ClassVar[dict[str, str]] = {"c": "clear"}
    title_shown = "PICK THE FLEETS"
    list_width, stretch = 40, 14

    def __init__(self, fleets: tuple[list[Recruit], list[Recruit]], players: Players, seed: int) -> None:
        super().__init__()
        self.fleets, self.damage, self.seed = fleets, players.damage, seed
        self.sides = ("First fleet", "Second fleet") if players.opponent == HUMAN else ("Your fleet", "Enemy fleet")
        self.side = 0
        own, self.unfit = roster.own()
        self.ships = [(_OWN, ship) for ship in own] + [(_era(ship), ship) for ship in roster.stock()]

    def choices(self) -> list[Choice]:
        unfit = [
            Choice((name, "bad"), value=("cannot fight", "dim"), section="Files with problems") for name in self.unfit
        ]
        return [self._choice(section, ship) for section, ship in self.ships] + unfit

    def columns(self) -> str:
        name, hull = self._widths()
        return f"  {'ship':<{name + 1}}{'hull':<{hull - 2}}rating  count"

    def detail(self, width: int, height: int) -> list[Text]:
        tabs = [
            clickable((f" {name} ", "current" if side == self.side else "dim"), "side", side)
            for side, name in enumerate(self.sides)
        ]
        rows = [row("Adding to ", *tabs), row()]
        rows += [each for side in SIDES for each in paragraphs([self._fleet(side)], width)]
        if all(self.fleets):
            skirmish = Skirmish((tuple(self.fleets[0]), tuple(self.fleets[1])), self.seed, self.damage)
            rows += [row(), *forecast_rows(self.sides, skirmish, width)]
        if self.list.cursor >= len(self.ships):
            name, why = list(self.unfit.items())[self.list.cursor - len(self.ships)]
            return [
                *rows,
                row(),
                heading(name, "", width),
                *paragraphs([(line, "bad") for line in why.splitlines()], width),
            ]
        return [*rows, row(), *_about(self.ships[self.list.cursor][1], width)]

    def own_hints(self) -> list[Hint]:
        return [
            Hint("Tab", "other fleet", "next_ship"),
            Hint("Space", "done", "commit"),
            Hint("i", "sheet", "sheet"),
            Hint("c", "clear", "clear"),
        ]

    def obey(self, command: Command) -> None:
        match command:
            case Command("next_ship" | "previous_ship"):
                self.side = enemy_of(self.side)
            case Command("side", int(side)):
                self.side = side
            case Command("clear"):
                self.fleets[self.side].clear()
            case Command("commit") if self.fleets[self.side] and not self.fleets[enemy_of(self.side)]:
                self.side = enemy_of(self.side)
            case Command("commit"):
                self.leave()
            case Command("sheet") if self.list.cursor < len(self.ships):
                ship = self.ships[self.list.cursor][1]
                state = State.opening(Skirmish(((ship,), (ship,)), 0, self.damage).setup())
                self.app.push_screen(Page("SHIP", [partial(sheet, state, state.fleet(0)[0], 0)], "sheet"))
            case _:
                super().obey(command)

    def _widths(self) -> tuple[int, int]:
        """Of a ship's name and its hull."""
        return (20, 18) if self.is_roomy else (9, 15)

    def _choice(self, section: str, ship: Recruit) -> Choice:
        name, hull = self._widths()
        count = sum(each.reference == ship.reference for each in self.fleets[self.side])
        worth = (f"{rating(ship, self.damage):>4}", "text")
        return Choice(
            row(cell(ship.label, name), " ", cell((ship.design.hull.name.lower(), "dim"), hull), worth),
            value=(f"{count:>2}", SIDE_TONES[self.side].value if count else "dim"),
            turn=partial(self._change, ship),
            section=section,
        )

    def _change(self, ship: Recruit, by: int) -> None:
        fleet = self.fleets[self.side]
        like = [each for each in fleet if each.reference == ship.reference]
        if by > 0 and len(fleet) < MOST_COUNTERS:
            fleet.append(ship)
        elif by < 0 and like:
            fleet.remove(like[-1])

    def _fleet(self, side: int) -> Text:
        fleet = self.fleets[side]
        counts = Counter(each.label for each in fleet)
        ships = ", ".join(f"{count} {label}" if count > 1 else label for label, count in counts.items())
        full = (f" (at the limit of {MOST_COUNTERS})" if len(fleet) == MOST_COUNTERS else "", "warning")
        return row(
            (f"{self.sides[side]}, {strength(fleet, self.damage)}: ", SIDE_TONES[side].value),
            ships or "no ships yet",
            full,
        )


@lru_cache(maxsize=16)
def _forecast(skirmish: Skirmish) -> float:
    return round(skirmish.forecast(), 2)


def forecast_rows(sides: Sequence[str], skirmish: Skirmish, width: int) -> list[Text]:
    try:
        chance = _forecast(skirmish)
    except FileError as error:
        return paragraphs([(str(error), "warning")], width)
    first, second = (strength(fleet, skirmish.damage) for fleet in skirmish.fleets)
    notes: list[Part] = [(f"Forecast. Strength {first} to {second}", "dim")]
    engines = {ship.design.fusion_age for fleet in skirmish.fleets for ship in fleet if ship.design.acceleration}
    if len(engines) > 1:
        notes.append((_OUTCLASSED, "warning"))
    return [*odds_bar(sides, (chance, 1 - chance), width), *paragraphs(notes, width)]


def _era(ship: Recruit) -> str:
    return f"PL {ship.design.progress_level}, {ERAS[ship.design.progress_level]}"


def _about(ship: Recruit, width: int) -> list[Text]:
    design = ship.design
    arms: Counter[str] = Counter()
    for mount in design.mounts.values():
        arms[mount.weapon.name] += mount.barrels
    for _, load in design.loads:
        arms[load.name] += load.count
    for craft, count in ship.wings:
        arms[craft.name] += count
    defenses = dict.fromkeys(system.defense.name for system in design.systems if system.defense)
    facts = {
        "Arms": ", ".join(f"{count} {name}" for name, count in arms.items()),
        "Defenses": ", ".join(defenses),
        "Helm": f"acceleration {design.acceleration:g}, maneuver class {design.maneuver_class}",
    }
    return [
        heading(ship.label, f"PL {design.progress_level}", width),
        *paragraphs([design.role] if design.role else [], width),
        *paragraphs([row((f"{title}: ", "dim"), said or "none") for title, said in facts.items()], width),
        *paragraphs([(each, "warning") for each in ship.lost], width),
    ]

"""Choosing a scenario, and then who plays it."""

from functools import cache, partial

from rich.text import Text

from tactical.ai import HUMAN
from tactical.battle.setup import SIDES, Setup
from tactical.files.forms import Document
from tactical.lab.balance import balances
from tactical.play.wins import Win, best_wins
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario
from tactical.ui.look.text import Part, heading, paragraphs
from tactical.ui.menu.briefing import briefing, odds_bar
from tactical.ui.menu.chooser import Choice, Chooser
from tactical.ui.menu.own_scenarios import listed_scenarios, set_up_against
from tactical.ui.menu.players import Players
from tactical.ui.menu.scenario_set_up import ScenarioSetUp
from tactical.ui.menu.skirmish import SkirmishScreen

_IDEAS = {
    "first-contact": "basics",
    "picket-line": "cover",
    "brimful": "shields",
    "bull-ring": "arcs",
    "needles-eye": "escape",
    "claim-jumpers": "ground",
    "forty-birds": "missiles",
    "lame-duck": "repairs",
    "the-long-haul": "convoy",
    "prize-crew": "capture",
    "the-narrows": "mines",
    "hammer-and-anvil": "tractors",
    "the-gatehouse": "siege",
    "hornets-nest": "carrier",
    "dark-water": "cloaks",
    "leviathan": "bombers",
    "fleet-action": "fleets",
}
"""Simplest first."""
_FIRST = "first-contact"
_MARGINS = 4
_EVEN = "Even scenarios"
_SKIRMISH = "A fresh battle between fleets of matched strength, or between two that you pick yourselves."


class ScenarioList(Chooser):
    title_shown = "SCENARIOS"
    list_width = 28

    def __init__(self) -> None:
        super().__init__()
        self.offered = scenario_names()
        self.wins = best_wins()
        self.own = listed_scenarios()

    def choices(self) -> list[Choice]:
        own = [each.choice(partial(set_up_against, self, "captain")) for each in self.own]
        section = "Bundled" if own else ""
        return own + [
            Choice(name, take=partial(_open, self, key, hot_seat=False), value=self._mark(key), section=section)
            for key, name in self.offered.items()
        ]

    def columns(self) -> str:
        return "  ✓ won  ★ won unaided" if self.wins else ""

    def detail(self, width: int, height: int) -> list[Text]:
        if self.list.cursor < len(self.own):
            return self.own[self.list.cursor].about(width, height)
        key = list(self.offered)[self.list.cursor - len(self.own)]
        won = paragraphs([(_told(win), "good") for win in self._wins_in(key)], width)
        return [*won, *about_scenario(key, width, height - len(won))]

    def _wins_in(self, key: str) -> list[Win]:
        return [win for win in self.wins if win.scenario == key]

    def _mark(self, key: str) -> Part:
        """The strongest opponent beaten, or else what the scenario is about."""
        if not (wins := self._wins_in(key)):
            return _IDEAS.get(key, ""), "dim"
        mark, room = f"{_sign(wins[0])}{wins[0].opponent}", self.list_width - len(self.offered[key]) - _MARGINS
        return mark if len(mark) <= room else f"{mark[: room - 1]}.", "good"


class HotSeatList(Chooser):
    """The even scenarios, each with its odds, a skirmish, and the player's own."""

    title_shown = "HOT-SEAT"
    list_width = 26

    def __init__(self) -> None:
        super().__init__()
        self.balances = balances()
        self.offered = {key: name for key, name in scenario_names().items() if self.balances[key].is_even}
        self.own = listed_scenarios()

    def choices(self) -> list[Choice]:
        listed = [
            Choice(name, take=partial(_open, self, key, hot_seat=True), value=(self._split(key), "dim"), section=_EVEN)
            for key, name in self.offered.items()
        ]
        skirmish = Choice(
            "Skirmish", take=lambda: self.app.push_screen(SkirmishScreen(Players(HUMAN))), section="Made to order"
        )
        return [*listed, skirmish, *(each.choice(partial(set_up_against, self, HUMAN)) for each in self.own)]

    def detail(self, width: int, height: int) -> list[Text]:
        if self.list.cursor > len(self.offered):
            return self.own[self.list.cursor - len(self.offered) - 1].about(width, height)
        if self.list.cursor == len(self.offered):
            return [heading("Skirmish", "", width), *paragraphs([_SKIRMISH], width)]
        return about_scenario(list(self.offered)[self.list.cursor], width, height)

    def _split(self, key: str) -> str:
        return ":".join(f"{100 * self.balances[key].share(side):.0f}" for side in SIDES)


def _sign(win: Win) -> str:
    return "★" if win.unaided else "✓"


def _told(win: Win) -> str:
    how = "Won unaided" if win.unaided else "Won"
    return f"{_sign(win)} {how} as {bundled_setup(win.scenario).terms.sides[win.side]} against the {win.opponent}"


def _open(screen: Chooser, key: str, hot_seat: bool) -> None:
    setup, opponent = bundled_setup(key), HUMAN if hot_seat else "cadet" if key == _FIRST else "captain"
    players = Players(opponent, balances()[key].is_even, setup.terms.damage)

    def about(width: int, height: int) -> list[Text]:
        return about_scenario(key, width, height, players.damage)

    screen.app.push_screen(ScenarioSetUp(setup, players, about))


def scenario_names() -> dict[str, str]:
    """No ship is built until its scenario is looked at."""
    paths = bundled_scenarios()
    order = dict.fromkeys([*_IDEAS, *paths])
    return {key: Document.read(paths[key]).root.plain()["name"] for key in order}


@cache
def bundled_setup(key: str) -> Setup:
    return load_scenario(str(bundled_scenarios()[key]))


def about_scenario(key: str, width: int, height: int, damage: str = "") -> list[Text]:
    setup, balance = bundled_setup(key), balances()[key]
    method = f"Wins in {balance.battles} battles between captains"
    if damage not in ("", setup.terms.damage):
        method += f", under {setup.terms.damage}"
    odds = [
        *odds_bar(setup.terms.sides, [balance.share(side) for side in SIDES], width),
        *paragraphs([(method, "dim")], width),
    ]
    return briefing(setup, f"about {balance.rounds:.0f} rounds", odds, width, height)

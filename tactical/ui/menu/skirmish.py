"""Setting up a skirmish, with the battle that the settings give always in view."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from rich.text import Text

from tactical.battle.setup import Setup
from tactical.dice import short_seed
from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.lab.roster import Recruit
from tactical.lab.skirmish import DIFFICULTIES, ERAS, SIZES, Skirmish, draw
from tactical.ui.look.text import Command, Hint, Part, paragraphs
from tactical.ui.menu.briefing import briefing
from tactical.ui.menu.chooser import Choice, Chooser, Typed
from tactical.ui.menu.fleets import FleetPicker, forecast_rows
from tactical.ui.menu.players import Players
from tactical.ui.widgets.lists import cycled

_SEED_DIGITS = 18
_ERAS = {
    6: "Rail guns, lasers and nukes, at close range.",
    7: "Matter beams, missiles, tractors and carriers.",
    8: "Shields, cloaks and displacers.",
    9: "Tachyons, transporters and black holes, from far away.",
}
_draw = lru_cache(maxsize=64)(draw)
_setup = lru_cache(maxsize=8)(Skirmish.setup)


class NoBattle(Exception):
    """The settings give no battle, and the message says why."""


class SkirmishScreen(Chooser):
    title_shown = "SKIRMISH"

    def __init__(self, players: Players | None = None) -> None:
        super().__init__()
        self.players = players or Players("captain")
        self.era, self.fleet_size, self.difficulty, self.by_hand = 7, "medium", "fair", False
        self.picked: tuple[list[Recruit], list[Recruit]] = ([], [])
        self.seed = _fresh()
        self._kept: dict[Skirmish, Part] = {}

    def choices(self) -> list[Choice]:
        how = "picked by hand" if self.by_hand else "drawn for you"
        fleets = [
            Choice(
                "Fleets",
                "Have two fleets matched by strength, or pick both from the stock ships and your own.",
                value=how,
                turn=self._turner("by_hand", (False, True)),
            ),
            *(self._picking() if self.by_hand else self._drawing()),
            Choice("Seed", "The same seed and settings give the same fleets and map.", typed=self.seed),
        ]
        try:
            sides = self._battle()[1].terms.sides
        except NoBattle:
            sides = ("First side", "Second side")
        begin = Choice(("Begin the battle", "strong"), take=self._begin)
        return [*fleets, *self.players.choices(sides, either_side=False), begin, self._keeping()]

    def detail(self, width: int, height: int) -> list[Text]:
        try:
            skirmish, setup = self._battle()
        except NoBattle as why:
            return paragraphs([(str(why), "warning")], width)
        return briefing(setup, "", forecast_rows(setup.terms.sides, skirmish, width), width, height)

    def own_hints(self) -> list[Hint]:
        return [Hint("n", "new seed", "suggest"), Hint("Space", "begin", "commit")]

    def obey(self, command: Command) -> None:
        if command.name == "commit":
            self._begin()
        elif command.name == "suggest":
            self.seed = _fresh()
        else:
            super().obey(command)

    def _drawing(self) -> list[Choice]:
        size, chance = SIZES[self.fleet_size], DIFFICULTIES[self.difficulty]
        return [
            Choice(
                "Era",
                _ERAS[self.era],
                value=f"PL {self.era}, {ERAS[self.era]}",
                turn=self._turner("era", ERAS),
            ),
            Choice(
                "Size",
                f"{size.counters[0]} to {size.counters[-1]} ships or squadrons a side, none above {size.heaviest}.",
                value=self.fleet_size,
                turn=self._turner("fleet_size", SIZES),
            ),
            Choice(
                "Difficulty",
                f"Between captains, the first fleet would win about {chance:.0%} of the time.",
                value=self.difficulty,
                turn=self._turner("difficulty", DIFFICULTIES),
            ),
        ]

    def _picking(self) -> list[Choice]:
        def pick() -> None:
            seed = int(self.seed.text) if self.seed.text.isdecimal() else 0
            self.app.push_screen(FleetPicker(self.picked, self.players, seed))

        return [Choice("Pick the ships...", "Your own ships are those saved in the shipyard.", take=pick)]

    def _turner(self, setting: str, values: Iterable[Any]) -> Callable[[int], None]:
        return lambda by: setattr(self, setting, cycled(list(values), getattr(self, setting), by))

    def _battle(self) -> tuple[Skirmish, Setup]:
        if not self.seed.text.isdecimal():
            raise NoBattle("A seed is a whole number, such as 42.")
        seed, (first, second) = int(self.seed.text), self.picked
        if not self.by_hand:
            skirmish = _draw(self.era, self.fleet_size, self.difficulty, seed, self.players.damage)
        elif first and second:
            skirmish = Skirmish((tuple(first), tuple(second)), seed, self.players.damage)
        else:
            raise NoBattle("Pick at least one ship for each side.")
        try:
            return skirmish, _setup(skirmish)
        except FileError as error:
            raise NoBattle(str(error)) from None

    def _keeping(self) -> Choice:
        about: Part = "It joins the list of scenarios, as a file that you can edit."
        with suppress(NoBattle):
            about = self._kept.get(self._battle()[0], about)
        return Choice("Save as a scenario", about, take=self._keep)

    def _keep(self) -> None:
        try:
            skirmish, _ = self._battle()
            if skirmish not in self._kept:
                self._kept[skirmish] = printable(f"Saved as {skirmish.keep()}"), "good"
        except NoBattle:
            self.app.bell()
        except FileError as error:
            self.announce(str(error))

    def _begin(self) -> None:
        try:
            self.players.begin(self, self._battle()[1])
        except NoBattle:
            self.app.bell()  # the reason is on screen


def _fresh() -> Typed:
    return Typed(text=str(short_seed()), longest=_SEED_DIGITS)

"""Choosing a battle to host: a scenario, a skirmish, or one that is saved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from rich.text import Text

from tactical.battle.setup import SIDES, Setup
from tactical.dice import fresh_seed
from tactical.files.finding import FileError
from tactical.files.words import one_line, printable
from tactical.lab.balance import balances
from tactical.report.outcome import commanders
from tactical.saves.folders import unfinished_saves
from tactical.saves.listing import Listing, listing
from tactical.saves.loading import read_save
from tactical.saves.save_format import HUMAN, Header
from tactical.ui.hosted.set_up import HostSetUp
from tactical.ui.look.text import heading, paragraphs
from tactical.ui.menu.chooser import Choice, Chooser
from tactical.ui.menu.own_scenarios import listed_scenarios
from tactical.ui.menu.players import Players
from tactical.ui.menu.scenarios import about_scenario, bundled_setup, scenario_names
from tactical.ui.menu.skirmish import SkirmishScreen

_MOST_SAVES = 8
_SKIRMISH = "A fresh battle between fleets of matched strength, or between two that you pick."


class HostList(Chooser):
    title_shown = "HOST"
    list_width = 28

    def __init__(self) -> None:
        super().__init__()
        self.balances, names = balances(), scenario_names()
        self.scenarios = sorted(names.items(), key=lambda each: not self.balances[each[0]].is_even)
        self.saves = list(islice(_listed_saves(), _MOST_SAVES))
        self.own = listed_scenarios()

    def first_choice(self) -> int:
        return 0 if self.saves and any(self.saves[0][1].tickets) else len(self.saves) + 1

    def choices(self) -> list[Choice]:
        saves = [
            Choice(
                found.setup.terms.name,
                take=partial(self._go_on, path),
                value=(f"R{found.round}", "dim"),
                section="Saved",
            )
            for path, found in self.saves
        ]
        skirmish = Choice("Skirmish", take=self._skirmish, section="Made to order")
        own = [each.choice(self._host) for each in self.own]
        return [*saves, skirmish, *(self._offer(key, name) for key, name in self.scenarios), *own]

    def detail(self, width: int, height: int) -> list[Text]:
        if self.list.cursor < len(self.saves):
            path, found = self.saves[self.list.cursor]
            players = " against ".join(commanders(found.players, found.names))
            said = [f"In round {found.round}: {players}.", f"Last played {found.played:%d %b %Y, %H:%M}.", ""]
            name = one_line(printable(path.name)), "dim"
            return [heading(found.setup.terms.name, "", width), *paragraphs([*said, name], width)]
        if self.list.cursor == len(self.saves):
            return [heading("Skirmish", "", width), *paragraphs([_SKIRMISH], width)]
        number = self.list.cursor - len(self.saves) - 1
        if number >= len(self.scenarios):
            return self.own[number - len(self.scenarios)].about(width, height)
        return about_scenario(self.scenarios[number][0], width, height)

    def _offer(self, key: str, name: str) -> Choice:
        balance = self.balances[key]
        split = ":".join(f"{100 * balance.share(side):.0f}" for side in SIDES)
        section = "Even scenarios" if balance.is_even else "Uneven scenarios"
        return Choice(name, take=partial(self._begin, key), value=(split, "dim"), section=section)

    def _begin(self, key: str) -> None:
        self._host(bundled_setup(key))

    def _host(self, setup: Setup) -> None:
        self.app.push_screen(HostSetUp(_header(setup), either_damage=True))

    def _skirmish(self) -> None:
        self.app.push_screen(SkirmishScreen(_HostAndGuest(HUMAN)))

    def _go_on(self, path: Path) -> None:
        try:
            self.app.push_screen(HostSetUp(read_save(path)))
        except FileError as error:
            self.announce(str(error))


class _HostAndGuest(Players):
    """The sides and names are asked for next, with the address."""

    def choices(self, sides: Sequence[str], either_side: bool = True) -> list[Choice]:
        return [self.damage_choice()]

    def begin(self, screen: Chooser, setup: Setup) -> None:
        screen.app.push_screen(HostSetUp(_header(replace(setup, terms=replace(setup.terms, damage=self.damage)))))


def _header(setup: Setup) -> Header:
    return Header(players=(HUMAN, HUMAN), seed=fresh_seed(), setup=setup)


def _listed_saves() -> Iterator[tuple[Path, Listing]]:
    for path in unfinished_saves():
        with suppress(FileError):
            yield path, listing(path)

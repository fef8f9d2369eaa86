"""The menu, and the lists that it leads to."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult

from tactical.ai import BOTS, HUMAN
from tactical.battle.setup import SIDES, Setup
from tactical.damage import RESOLVERS
from tactical.reading.files import FileError
from tactical.reading.words import printable
from tactical.report.outcome import describe, verdict
from tactical.report.wording import SIDE_TONES, counted
from tactical.storage.folders import bundled_saves, bundled_scenarios, own_saves
from tactical.storage.saves import Save, latest_unfinished, read_save
from tactical.storage.scenario import load_scenario
from tactical.ui.drafts.draft import cycled
from tactical.ui.help import help_page
from tactical.ui.panels.bars import keys_bar
from tactical.ui.reference import reference_pages
from tactical.ui.rows import Rows
from tactical.ui.screens.base import CommandScreen
from tactical.ui.screens.page import Page
from tactical.ui.text import (
    Command,
    Hint,
    Part,
    centred,
    clickable,
    heading,
    row,
    selectable,
    window,
    wrapped,
)

_WIDTH = 68
_TITLE = (
    "▀█▀ ▄▀▀▄ ▄▀▀▀ ▀█▀ █ ▄▀▀▀ ▄▀▀▄ █   ",
    " █  █▄▄█ █     █  █ █    █▄▄█ █   ",
    " █  █  █ ▀▄▄▄  █  █ ▀▄▄▄ █  █ █▄▄▄",
)
_OPPONENTS = {
    "captain": "The captain weighs its moves by the odds.",
    "cadet": "The cadet charges the nearest ship, and fires at whatever is closest.",
}


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    about: Callable[[], list[Part]]
    """Paragraphs. Called only for the highlighted choice, as it may read a file."""
    take: Callable[[], object]


class Menu(CommandScreen):
    OWN_KEYS: ClassVar[dict[str, str]] = {"d": "damage"}

    def __init__(self) -> None:
        super().__init__()
        self.lists: list[tuple[str, list[Choice]]] = []
        self.selected = 0
        self.damage = next(iter(RESOLVERS))

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "body")
        yield Rows(self.palette, "keys")

    def on_mount(self) -> None:
        self._open("Starship combat on a hex map", self._main())

    def obey(self, command: Command) -> None:
        choices = self.lists[-1][1]
        if command.name in ("up", "down"):
            self.selected = (self.selected + (1 if command.name == "down" else -1)) % len(choices)
        elif command.name in ("accept", "commit", "right") or command == Command("row", self.selected):
            choices[self.selected].take()
        elif command.name == "row" and isinstance(command.value, int):
            self.selected = command.value
        elif command.name in ("back", "left") and len(self.lists) > 1:
            self.lists.pop()
            self.selected = 0
        elif command.name == "damage":
            self.damage = cycled(list(RESOLVERS), self.damage, 1)
        elif command.name == "help":
            self._help()
        elif command.name == "quit":
            self.app.exit()

    def redraw(self) -> None:
        (title, choices), (width, height) = self.lists[-1], self.size
        inner = max(20, min(_WIDTH, width - 2))
        rows: list[Text] = [row()] * max(1, (height - 24) // 3)
        rows += [
            *(centred(row((line, "first_side")), inner) for line in _TITLE),
            row(),
            heading(title, "", inner),
        ]
        listed = [
            clickable(selectable(row(" ", c.label), n == self.selected, inner), "row", n) for n, c in enumerate(choices)
        ]
        rows += [*listed[window(len(listed), self.selected, max(5, height // 3))], row(("─" * inner, "rule"))]
        rows += [row("  ", each) for part in choices[self.selected].about() for each in wrapped(part, inner - 4)]
        self.rows("body").show([row(" " * ((width - inner) // 2), each) for each in rows])
        back = [Hint("Esc", "back", "back")] * (len(self.lists) > 1)
        hints = [
            Hint("↑↓", "choose", "up down"),
            Hint("Enter", "go", "accept"),
            *back,
            Hint("d", f"damage: {self.damage}", "damage"),
            Hint("q", "quit", "quit"),
            Hint("?", "help", "help"),
        ]
        self.rows("keys").show([keys_bar(hints, width)])

    def _open(self, title: str, choices: list[Choice]) -> None:
        self.lists.append((title, choices))
        self.selected = 0

    def _main(self) -> list[Choice]:
        save = latest_unfinished()
        going_on = (
            [Choice("Continue", partial(_about_save, save), partial(self.tactical.resume_battle, save))] if save else []
        )
        return [
            *going_on,
            Choice(
                "Solo battle",
                _says("Fight a bot. If you are new, try First Contact: Space alone will play it."),
                partial(self._scenarios, self._sides),
            ),
            Choice(
                "Hot-seat battle",
                _says("Two players take turns at this keyboard."),
                partial(self._scenarios, self._hot_seat),
            ),
            Choice("Replays", _says("Watch a battle: yours, or one of the samples."), self._replays),
            Choice(
                "Equipment",
                _says("Every weapon, warhead, defense and sensor, and what sets it apart."),
                lambda: self.app.push_screen(reference_pages()),
            ),
            Choice("How to play", _says("The round, the keys and the map, on one page."), self._help),
            Choice("Quit", _says("Battles save themselves as they go."), self.app.exit),
        ]

    def _help(self) -> None:
        self.app.push_screen(Page("HELP", [partial(help_page, None)], "help"))

    def _scenarios(self, then: Callable[[Setup], None]) -> None:
        paths = sorted(bundled_scenarios().values(), key=lambda path: path.stem != "first-contact")
        setups = [load_scenario(str(path)) for path in paths]
        self._open(
            "Choose a scenario",
            [Choice(s.terms.name, partial(_about_scenario, s), partial(then, s)) for s in setups],
        )

    def _hot_seat(self, setup: Setup) -> None:
        self._start(setup, (HUMAN, HUMAN))

    def _start(self, setup: Setup, players: tuple[str, str]) -> None:
        self.tactical.start_battle(replace(setup, terms=replace(setup.terms, damage=self.damage)), players)

    def _sides(self, setup: Setup) -> None:
        choices = [
            Choice(
                f"Command {setup.terms.sides[side]} against the {bot}",
                _says(_fleet(setup, side), _OPPONENTS[bot]),
                partial(self._start, setup, (bot, HUMAN) if side else (HUMAN, bot)),
            )
            for side in SIDES
            for bot in reversed(BOTS)
        ]
        self._open(setup.terms.name, choices)

    def _replays(self) -> None:
        own = [
            (f"{path.stem}  ({datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M})", path)
            for path in own_saves().values()
        ]
        samples = [(f"{path.stem}  (sample)", path) for path in bundled_saves().values()]
        self._open("Replays", [self._replay(label, path) for label, path in own + samples])

    def _replay(self, label: str, path: Path) -> Choice:
        def about() -> list[Part]:
            try:
                return _about_save(read_save(path))
            except FileError as error:
                return [(str(error), "bad")]

        def watch() -> None:
            with suppress(FileError):  # the reason is already on screen
                save = read_save(path)
                self.tactical.watch_replay(save.header.setup, save.records, save.notice)

        return Choice(printable(label), cache(about), watch)


def _says(*parts: Part) -> Callable[[], list[Part]]:
    return lambda: list(parts)


def _fleet(setup: Setup, side: int) -> Text:
    ships = [
        f"{each.name} ({setup.designs[each.design].hull.name.lower()})"
        for each in setup.ships
        if each.side == side and not each.carrier
    ]
    return row((f"{setup.terms.sides[side]}: ", SIDE_TONES[side].value), (", ".join(ships), "dim"))


def _about_scenario(setup: Setup) -> list[Part]:
    names = {ship.id: ship.name for ship in setup.ships}
    aims = [(f"◆ {describe(each, names)}", SIDE_TONES[each.side].value) for each in setup.terms.objectives]
    return [setup.terms.briefing, *aims, "", *(_fleet(setup, side) for side in SIDES)]


def _about_save(save: Save) -> list[Part]:
    state, setup = save.state, save.header.setup
    standing = (
        f"{verdict(state, state.outcome)}, in {counted(state.round, 'round')}"
        if state.outcome
        else f"In round {state.round}"
    )
    return [
        f"{setup.terms.name}, {' against '.join(save.header.players)}. {standing}.",
        "",
        *(_fleet(setup, side) for side in SIDES),
    ]

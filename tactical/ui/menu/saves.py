"""The browser of saved battles. Only the rows on screen are read, and only the chosen one is read through."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text

from tactical.battle.setup import SIDES, Setup
from tactical.files.finding import MEGABYTE, FileError
from tactical.files.words import one_line, printable
from tactical.report.after_action import AfterAction, after_action
from tactical.report.debrief import charts_of
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import commanders, standing
from tactical.saves.folders import bundled_saves, own_saves
from tactical.saves.listing import Listing, listing
from tactical.saves.loading import Save, read_save
from tactical.ui.board.panels.report import chart_rows
from tactical.ui.board.report import ReportPage
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, row, selectable, spread, wrapped
from tactical.ui.replay.screen import ReplayScreen
from tactical.ui.replay.spoiler import REPORT_SPOILS, SpoilerWarning, can_be_spoiled
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.lists import leap

_WIDEST, _DATE_WIDTH, _DETAIL_ROWS = 130, 12, 8
_FEWEST_CHART_ROWS, _MOST_CHART_ROWS, _CHART_TRIM = 3, 8, 4
_DWELL_SECONDS, _READ_UNASKED = 0.2, 5 * MEGABYTE


class SavesBrowser(CommandScreen):
    OWN_KEYS: ClassVar[dict[str, str]] = {"c": "resume", "r": "report"}
    ROWS = ("top", "body", "keys")

    def __init__(self) -> None:
        super().__init__()
        self.samples = list(bundled_saves().values())
        self.paths = [*own_saves().values(), *self.samples]
        self.selected = self.top = 0
        self.message = ""
        self._listings: dict[Path, Listing | None] = {}
        self._faults: dict[Path, str] = {}
        self._read: Save | None = None
        self._reports: dict[Path, AfterAction] = {}

    def on_mount(self) -> None:
        self._select(0)

    @property
    def room(self) -> int:
        return max(1, self.size.height - 5 - _DETAIL_ROWS)

    def obey(self, command: Command) -> None:
        self.message = ""
        if by := leap(command.name, self.room):
            self._select(self.selected + by)
        elif command.name in ("accept", "commit", "resume", "report") or command == Command("row", self.selected):
            self._open(command.name)
        elif command.name == "row" and isinstance(command.value, int):
            self._select(command.value)
        elif command.name in ("back", "quit"):
            self.tactical.leave(self)

    def _select(self, number: int) -> None:
        self.selected = max(0, min(number, len(self.paths) - 1))
        if self.paths:
            self.run_worker(self._dwell(self.paths[self.selected]), exclusive=True)

    async def _dwell(self, path: Path) -> None:
        await asyncio.sleep(_DWELL_SECONDS)
        with suppress(OSError):
            if path.stat().st_size <= _READ_UNASKED:
                self._read = await asyncio.to_thread(self._read_through, path)
                self.redraw()

    def _read_through(self, path: Path) -> Save | None:
        try:
            save = read_save(path)
        except FileError as error:
            self._faults[path] = str(error)
            return None
        self._faults[path] = save.notice
        if path not in self._reports and not can_be_spoiled(save):
            self._reports[path] = after_action(save.header.setup, save.records)
        return save

    def _open(self, how: str) -> None:
        self.workers.cancel_node(self)
        # Read afresh, since another game may have gone on with it.
        save = self._read = self._read_through(self.paths[self.selected]) if self.paths else None
        if save is None:
            self.message = "That file cannot be opened."
        elif how == "report":
            report = ReportPage(save.header, save.records, save.path)
            warning = SpoilerWarning(REPORT_SPOILS, partial(self.app.push_screen, report))
            self.app.push_screen(warning if can_be_spoiled(save) else report)
        elif how != "resume":
            self.app.push_screen(ReplayScreen(save))
        elif save.state.outcome:
            self.message = "That battle is over. Watch it, and take command at any decision."
        else:
            self.tactical.resume_battle(save)

    def _listing(self, path: Path) -> Listing | None:
        if path not in self._listings:
            try:
                self._listings[path] = listing(path)
            except FileError as error:
                self._listings[path], self._faults[path] = None, str(error)
        return self._listings[path]

    def redraw(self) -> None:
        screen_width, width = self.size.width, max(40, min(self.size.width - 2, _WIDEST))
        self.top = max(0, self.selected - self.room + 1, min(self.top, self.selected, len(self.paths) - self.room))
        listed = [
            clickable(selectable(self._row(self.paths[n], width), n == self.selected, width), "row", n)
            for n in range(self.top, min(len(self.paths), self.top + self.room))
        ]
        about = self._about(self.paths[self.selected]) if self.paths else []
        rows = [
            row(),
            row(" ", _columns(width, *((name, "dim") for name in ("Scenario", "Players", "Played", "Result")))),
            *listed,
            row(("─" * width, "rule")),
            *(row("  ", each) for part in about for each in wrapped(part, width - 2, indent=2)),
        ]
        hints = [
            Hint("↑↓", "choose", "up down"),
            Hint("Enter", "watch", "accept"),
            Hint("c", "continue", "resume"),
            Hint("r", "report", "report"),
            Hint("Esc", "back", "back"),
        ]
        rows += self._chart(width, self.size.height - 2 - len(rows))
        place = f"{self.selected + bool(self.paths)} of {len(self.paths)} "
        self.rows("top").show([spread((" SAVED BATTLES ", "current"), (place, "dim"), screen_width)])
        self.rows("body").show([row(" " * ((screen_width - width) // 2), each) for each in rows])
        self.rows("keys").show([keys_bar(hints, screen_width)])

    def _chart(self, width: int, room: int) -> list[Text]:
        """How the chosen battle went, where the list leaves room."""
        report = self._reports.get(self.paths[self.selected]) if self.paths else None
        if report is None or room < _CHART_TRIM + _FEWEST_CHART_ROWS:
            return []
        return [row(), *chart_rows(report, charts_of(report)[0], width, min(room - _CHART_TRIM, _MOST_CHART_ROWS))]

    def _row(self, path: Path, width: int) -> Text:
        found = self._listing(path)
        if found is None:
            return _columns(width, (_one_line(path.stem), "dim"), "", "", ("cannot be opened", "bad"))
        name = row(found.setup.terms.name, (" (branch)" * bool(found.origins), "dim"))
        when = "sample" if path in self.samples else _date(found.played)
        result = ("damaged", "bad") if self._faults.get(path) else _result(found)
        return _columns(width, name, " v ".join(commanders(found.players, found.names)), (when, "dim"), result)

    def _about(self, path: Path) -> list[Part]:
        fault, save = self._faults.get(path), self._read
        parts: list[Part] = [(self.message, "warning")] * bool(self.message)
        parts.append((fault, "bad") if fault else (_one_line(str(path)), "dim"))
        if save and save.path == path:
            branched = [f" A branch of {origin.save}." for origin in save.header.origins[-1:]]
            parts.append(row(f"{standing(save.state)}.", *branched))
            parts += [_fleet(save.header.setup, side) for side in SIDES]
        return parts


def _columns(width: int, *parts: Part) -> Text:
    share = (width - _DATE_WIDTH - 8) // 3
    widths = (share + 1, share - 1, _DATE_WIDTH, share)
    return row(" ", row("  ").join(cell(part, each) for part, each in zip(parts, widths, strict=True)))


def _one_line(name: str) -> str:
    return one_line(printable(name))


def _date(played: datetime) -> str:
    return f"{played:%d %b %H:%M}" if played.year == datetime.now().year else f"{played:%d %b %Y}"


def _result(found: Listing) -> Part:
    if found.outcome is None:
        return f"in round {found.round}", "warning"
    if (winner := found.outcome.winner) is None:
        return "a draw"
    return row((found.setup.terms.sides[winner], SIDE_TONES[winner].value), " won")


def _fleet(setup: Setup, side: int) -> Text:
    ships = ", ".join(ship.name for ship in setup.ships if ship.side == side and not ship.carrier)
    return row((f"{setup.terms.sides[side]}: ", SIDE_TONES[side].value), (ships, "dim"))

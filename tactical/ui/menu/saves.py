"""The browser of saved battles. Only the rows on screen are read, and only the chosen one is read through."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tactical.battle.setup import SIDES, Setup
from tactical.files.finding import MEGABYTE, FileError
from tactical.files.words import one_line, printable
from tactical.report.after_action import AfterAction, after_action
from tactical.report.debrief import charts_of
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import commanders, standing
from tactical.saves.folders import bundled_saves, own_saves
from tactical.saves.listing import Listing, listing
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import Save, read_save
from tactical.ui.board.panels.report import chart_rows
from tactical.ui.board.report import ReportPage
from tactical.ui.look.text import Command, Hint, Part, cell, row, spread, wrapped
from tactical.ui.navigation import ReplayBattle, ResumeBattle
from tactical.ui.replay.spoiler import REPORT_SPOILS, SpoilerWarning
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDEST, _DATE_WIDTH, _DETAIL_ROWS = 130, 12, 8
_FEWEST_CHART_ROWS, _MOST_CHART_ROWS, _CHART_TRIM = 3, 8, 4
_DWELL_SECONDS, _READ_UNASKED = 0.2, 5 * MEGABYTE


class SavesBrowser(CommandScreen):
    OWN_KEYS: ClassVar[dict[str, str]] = {"c": "resume", "r": "report"}

    def __init__(self) -> None:
        super().__init__()
        self.samples = list(bundled_saves().values())
        self.paths = [*own_saves().values(), *self.samples]
        self.list = ChoiceList(wraps=False)
        self.message = ""
        self._listings: dict[Path, Listing | None] = {}
        self._faults: dict[Path, str] = {}
        self._read: Save | None = None
        self._reports: dict[Path, AfterAction] = {}

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        yield Horizontal(Vertical(Rows(self.palette, "columns"), self.list, Rows(self.palette, "about"), id="page"))
        yield Rows(self.palette, "keys")

    def on_mount(self) -> None:
        self._relist()
        self._read_soon()

    def _relist(self) -> None:
        """A save that has been read through may have proved damaged."""
        self.list.show([partial(self._row, path) for path in self.paths])

    def obey(self, command: Command) -> None:
        self.message = ""
        if command.name == "highlighted":
            self._read_soon()
        elif command.name in ("accept", "commit", "row", "resume", "report"):
            self._open(command.name)
        elif command.name in ("back", "quit"):
            self.leave()
        else:
            self.list.obey(command)

    def _read_soon(self) -> None:
        if self.paths:
            self.run_worker(self._dwell(self.paths[self.list.cursor]), exclusive=True)

    async def _dwell(self, path: Path) -> None:
        await asyncio.sleep(_DWELL_SECONDS)
        with suppress(OSError):
            if path.stat().st_size <= _READ_UNASKED:
                self._read = await asyncio.to_thread(self._read_through, path)
                self._relist()
                self.redraw()

    def _read_through(self, path: Path) -> Save | None:
        try:
            save = read_save(path)
        except FileError as error:
            self._faults[path] = str(error)
            return None
        self._faults[path] = save.notice
        if path not in self._reports and not live_secrets(save):
            self._reports[path] = after_action(save.header.setup, save.records)
        return save

    def _open(self, how: str) -> None:
        self.workers.cancel_node(self)
        # Read afresh, since another game may have gone on with it.
        save = self._read = self._read_through(self.paths[self.list.cursor]) if self.paths else None
        self._relist()
        if save is None:
            self.message = "That file cannot be opened."
        elif how == "report":
            report = ReportPage(save.header, save.records, save.path)
            if secrets := live_secrets(save):
                self.app.push_screen(SpoilerWarning(secrets.why, REPORT_SPOILS, partial(self.app.push_screen, report)))
            else:
                self.app.push_screen(report)
        elif how != "resume":
            self.post_message(ReplayBattle(self, save))
        elif save.state.outcome:
            self.message = "That battle is over. Watch it, and take command at any decision."
        else:
            self.post_message(ResumeBattle(self, save))

    def _listing(self, path: Path) -> Listing | None:
        if path not in self._listings:
            try:
                self._listings[path] = listing(path)
            except FileError as error:
                self._listings[path], self._faults[path] = None, str(error)
        return self._listings[path]

    def redraw(self) -> None:
        screen_width, width = self.size.width, min(self.size.width - 2, _WIDEST)
        listed = max(1, min(len(self.paths), self.size.height - 5 - _DETAIL_ROWS))
        self.list.styles.height = listed
        about = self._about(self.paths[self.list.cursor]) if self.paths else []
        rows = [row(("─" * width, "rule"))]
        rows += [row("  ", each) for part in about for each in wrapped(part, width - 2, indent=2)]
        rows += self._chart(width, self.size.height - 4 - listed - len(rows))
        titles = self._columns(*((name, "dim") for name in ("Scenario", "Players", "Played", "Result")))
        hints = [
            Hint("↑↓", "choose", "up down"),
            Hint("Enter", "watch", "accept"),
            Hint("c", "continue", "resume"),
            Hint("r", "report", "report"),
            Hint("Esc", "back", "back"),
        ]
        place = f"{self.list.cursor + bool(self.paths)} of {len(self.paths)} "
        self.rows("top").show([spread((" SAVED BATTLES ", "current"), (place, "dim"), screen_width)])
        self.rows("columns").show([row(), row(" ", titles)])
        self.rows("about").show(rows)
        self.rows("keys").show([keys_bar(hints, screen_width)])

    def _chart(self, width: int, room: int) -> list[Text]:
        """How the chosen battle went, where the list leaves room."""
        report = self._reports.get(self.paths[self.list.cursor]) if self.paths else None
        if report is None or room < _CHART_TRIM + _FEWEST_CHART_ROWS:
            return []
        return [row(), *chart_rows(report, charts_of(report)[0], width, min(room - _CHART_TRIM, _MOST_CHART_ROWS))]

    def _row(self, path: Path, width: int) -> Text:
        found = self._listing(path)
        if found is None:
            return self._columns((_one_line(path.stem), "dim"), "", "", ("cannot be opened", "bad"))
        name = row(found.setup.terms.name, (" (branch)" if found.origins else "", "dim"))
        when = "sample" if path in self.samples else _date(found.played)
        result = ("damaged", "bad") if self._faults.get(path) else _result(found)
        return self._columns(name, " v ".join(commanders(found.players, found.names)), (when, "dim"), result)

    def _about(self, path: Path) -> list[Part]:
        self._listing(path)  # which may find a fault
        fault, save = self._faults.get(path), self._read
        parts: list[Part] = [(self.message, "warning")] if self.message else []
        parts.append((fault, "bad") if fault else (_one_line(str(path)), "dim"))
        if save and save.path == path:
            branched = [f" A branch of {origin.save}." for origin in save.header.origins[-1:]]
            parts.append(row(f"{standing(save.state)}.", *branched))
            parts += [_fleet(save.header.setup, side) for side in SIDES]
        return parts

    def _columns(self, *parts: Part) -> Text:
        share = (min(self.size.width - 2, _WIDEST) - _DATE_WIDTH - 9) // 3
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

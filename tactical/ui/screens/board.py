"""The board that battles and replays share: bars, map and side column, and the keys that only look."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tactical.battle.events import HitLanded, Record
from tactical.battle.setup import Setup
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.hexes import Heading, Hex
from tactical.report.story import Beat, Story
from tactical.report.wording import mount_name
from tactical.storage.timeline import Timeline
from tactical.ui.drafts.draft import Draft
from tactical.ui.help import help_for
from tactical.ui.map import animation
from tactical.ui.map.scene import Arcs, Overlay
from tactical.ui.map.widget import HexClicked, HexMap
from tactical.ui.panels import bars, log, ship
from tactical.ui.panels.column import Orders, side_column
from tactical.ui.panels.hex_report import hex_report
from tactical.ui.reference import reference_pages
from tactical.ui.rows import Rows
from tactical.ui.screens.base import CommandScreen
from tactical.ui.screens.log import LogPage
from tactical.ui.screens.page import Page
from tactical.ui.text import Command, Hint, Part, row, wrapped

SMALLEST = 80, 24
_COLUMN, _WIDE_COLUMN, _WIDE_FROM, _SECOND_COLUMN_FROM = 28, 40, 110, 180
_FRAME_SECONDS = 1 / 30


class Board(CommandScreen):
    def __init__(self, setup: Setup, records: list[Record], viewer: int | None) -> None:
        super().__init__()
        self.timeline = Timeline(setup, records)
        self.stories = {side: Story(setup, records, side) for side in (0, 1, None)}
        self.viewer = viewer
        """Whose knowledge is on screen; None for everyone's."""
        self.told = 0
        """How many of the viewer's beats have been shown."""
        self.view = view_for(self.timeline.state_at(0), viewer)
        self.inspected = next(each.id for each in setup.ships if viewer in (None, each.side))
        self.message = self.notice = ""
        """A line in place of the keys, and a paragraph under the map. Both go at the next key."""
        self.cursor: Hex | None = None
        self.shaded: int | None = 0
        """Which of the ship's mounts shows its arcs, largest first."""
        self.draft: Draft[Any, Any] | None = None
        """The order being made. A replay has none."""
        self.hurry = False
        self._playing: tuple[State, Overlay] | None = None

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        with Horizontal(id="middle"):
            with Vertical():
                yield HexMap(self.palette, self.view)
                yield Rows(self.palette, "notice")
            yield Rows(self.palette, "side")
            yield Rows(self.palette, "second")
        yield Rows(self.palette, "keys")

    # What a battle or a replay supplies

    def banner(self) -> Part:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        raise NotImplementedError

    def orders(self, width: int) -> Orders | None:
        return None

    def overlay(self) -> Overlay:
        return Overlay(selected=self.inspected)

    def notice_rows(self, width: int) -> list[Text]:
        """What stands under the map, which gives up as many rows."""
        rows = wrapped(self.notice, width - 2) if self.notice else []
        return [row(" ", each) for each in rows[: self.size.height // 2]]

    def pick(self, place: Hex) -> None:
        there = [each.id for each in self.view.ships.values() if each.at == place and each.on_the_map]
        if there:
            self.inspected = there[(there.index(self.inspected) + 1) % len(there) if self.inspected in there else 0]

    # Drawing

    @property
    def map(self) -> HexMap:
        return self.query_one(HexMap)

    @property
    def cramped(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    @property
    def beats(self) -> list[Beat]:
        return self.stories[self.viewer].beats()

    def view_at(self, position: int) -> State:
        return view_for(self.timeline.state_at(position), self.viewer)

    def redraw(self) -> None:
        width, height = self.size
        self.query_one("#middle").visible = not self.cramped
        if self.cramped:
            self.rows("top").show([row((f"Enlarge the terminal to {SMALLEST[0]}x{SMALLEST[1]}.", "warning"))])
            self.rows("keys").show([row((f"It is {width}x{height}. Nothing is lost.", "dim"))])
            return
        if self.inspected not in self.view.ships:  # a squadron that a replay has gone back before
            self.inspected = next(iter(self.view.ships))
        state, overlay = self._playing or (self.view, self._with_arcs(self.overlay()))
        self.map.show(state, replace(overlay, cursor=self.cursor, viewer=self.viewer))
        self.rows("top").show([bars.top_bar(self.view, self.banner(), width)])
        self.rows("keys").show([self._bottom_bar(width)])
        column, second = (
            _WIDE_COLUMN if width >= _WIDE_FROM else _COLUMN,
            _WIDE_COLUMN * (width >= _SECOND_COLUMN_FROM),
        )
        shown, told = self.view.ships[overlay.selected or self.inspected], self.beats[: self.told]
        self._fill(
            "side",
            side_column(
                self.view, shown, self.orders(column), None if second else told, self.viewer, (column, height - 2)
            ),
            column,
        )
        self._fill("second", self._second_column(shown, overlay, told, second, height - 2) if second else [], second)
        notice = self.notice_rows(width - column - second)
        self.rows("notice").styles.height = len(notice)
        self.rows("notice").show(notice)

    def _fill(self, name: str, rows: list[Text], width: int) -> None:
        self.rows(name).styles.width = width
        self.rows(name).show(rows)

    def _second_column(
        self, shown: Ship, overlay: Overlay, told: Sequence[Beat], width: int, height: int
    ) -> list[Text]:
        near = overlay.cursor or overlay.aim or shown.at
        target = min(self.view.fleet(1 - shown.side), key=lambda enemy: near.range_to(enemy.at), default=None)
        rows = ship.summary(self.view, target, self.viewer, width, with_diagram=True) if target else []
        return rows + log.tail(told, width, height - len(rows))

    def _bottom_bar(self, width: int) -> Text:
        if self.message:
            return row(" ", (self.message, "warning"))
        if self.cursor:
            keys = bars.keys_bar([Hint("Enter", "pick", "accept"), Hint("Esc", "back", "back")], width)
            return row(
                keys,
                " ",
                hex_report(self.view, self.cursor, self.view.ships[self.overlay().selected or self.inspected]),
            )
        return bars.keys_bar(self.hints(), width)

    def _by_size(self, ship_id: str) -> list[int]:
        design = self.view.ships[ship_id].design
        return sorted(design.mounts, key=lambda index: -design.systems[index].size)

    def _with_arcs(self, overlay: Overlay) -> Overlay:
        """Unless the step shades a mount of its own, shade the chosen one, from where the ship will be."""
        if overlay.selected is None or self.shaded is None:
            return replace(overlay, arcs=None)
        shown, mounts = self.view.ships[overlay.selected], self._by_size(overlay.selected)
        if overlay.arcs or not mounts or not shown.active:
            return overlay
        at, heading = overlay.ghosts.get(shown.id, (shown.at, shown.heading))
        return replace(overlay, arcs=Arcs(at, heading, shown.design.mounts[mounts[self.shaded % len(mounts)]]))

    def follow(self, beat: Beat) -> None:
        """Show the ship that a beat is about; but a player keeps their own in view, unless the enemy's is being hit."""
        about = animation.ship_in(beat)
        if about and (self.viewer in (None, self.view.ships[about].side) or isinstance(beat.event, HitLanded)):
            self.inspected = about

    async def play_beat(self, pace: float = 1) -> None:
        """Show the next beat. Setting `hurry` cuts it short."""
        beat = self.beats[self.told]
        before, self.view = self.view_at(beat.start), self.view_at(beat.end)
        self.told += 1
        self.follow(beat)
        seconds, began = animation.seconds(beat) / pace * (self.app.animation_level != "none"), monotonic()
        try:
            while not self.hurry and (elapsed := monotonic() - began) < seconds:
                self._playing = animation.frame(beat, self.timeline.records, before, self.view, elapsed / seconds)
                self.redraw()
                if not self.map.camera.holds(self._playing[1].focus):
                    self.map.fit()
                await asyncio.sleep(_FRAME_SECONDS)
        finally:
            self._playing = None

    # Looking about

    def on_hex_clicked(self, message: HexClicked) -> None:
        self.message = ""
        self.pick(message.place)
        self.redraw()

    def wheel(self, by: int, over: str | None) -> None:
        if over == "map":
            self.map.zoom(-by, wrap=False)
        elif self.draft and not self.draft.prompt():
            self.draft.scroll(by)
        self.redraw()

    def look(self, command: Command) -> bool:
        """Obey a command that only changes what is shown, and say whether it was one."""
        if self.cursor and self._steer_cursor(self.cursor, command.name):
            return True
        selected = self.overlay().selected or self.inspected
        match command.name:
            case "zoom_in" | "zoom_out":
                self.map.zoom(1 if command.name == "zoom_in" else -1)
            case "centre":
                self.map.chosen_zoom = None
                self.map.fit(afresh=True)
            case "cursor":
                self.cursor = self.overlay().ghosts.get(selected, (self.view.ships[selected].at,))[0]
            case "arcs":
                self._shade_next(selected)
            case "sheet":
                self.open_sheet(selected)
            case "log":
                self.app.push_screen(LogPage(self.beats[: self.told]))
            case "reference":
                self.app.push_screen(reference_pages())
            case "help":
                self.app.push_screen(help_for(self, command.value))
            case _:
                return False
        return True

    def open_sheet(self, ship_id: str) -> None:
        listed = [each.id for each in self.view.ships.values() if each.craft or each.id == ship_id]
        writers = [partial(ship.sheet, self.view, self.view.ships[each], self.viewer) for each in listed]
        self.app.push_screen(Page("SHIP", writers, "sheet", first=listed.index(ship_id)))

    def _shade_next(self, ship_id: str) -> None:
        mounts = [] if self.overlay().arcs else self._by_size(ship_id)
        self.shaded = 0 if self.shaded is None else self.shaded + 1 if self.shaded + 1 < len(mounts) else None
        if self.shaded is None:
            self.message = "Arcs hidden."
        elif mounts:
            self.message = f"Arcs of the {mount_name(self.view.ships[ship_id].design.mounts[mounts[self.shaded]])}."

    def _steer_cursor(self, cursor: Hex, name: str) -> bool:
        # Left and right zigzag, so that they keep to one row of the screen.
        sideways = {"left": (Heading.SW, Heading.NW), "right": (Heading.SE, Heading.NE)}
        headings = {"up": Heading.N, "down": Heading.S} | {key: pair[cursor.q % 2] for key, pair in sideways.items()}
        if name in headings:
            self.cursor = cursor.ahead(headings[name])
            self.map.keep_in_view([self.cursor])
        elif name == "accept":
            self.cursor = None
            self.pick(cursor)
        elif name in ("back", "cursor"):
            self.cursor = None
        return name in (*headings, "accept", "back", "cursor")

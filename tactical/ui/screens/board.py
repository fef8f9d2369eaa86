"""The board that battles and replays share: bars, map and side column, and the keys that only look."""

import asyncio
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from tactical.battle.events import HitLanded, Record
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.hexes import Heading, Hex
from tactical.report.story import Beat, Story
from tactical.report.wording import mount_name
from tactical.storage.timeline import Timeline
from tactical.ui.drafts.draft import Draft
from tactical.ui.help import help_for
from tactical.ui.keys import label
from tactical.ui.map import animation
from tactical.ui.map.camera import ZOOMS_BY_NAME
from tactical.ui.map.scene import Arcs, Overlay
from tactical.ui.map.widget import HexClicked, HexMap
from tactical.ui.panels import ship
from tactical.ui.panels.bars import keys_bar
from tactical.ui.panels.column import Orders, second_column, side_column
from tactical.ui.panels.hex_report import hex_report
from tactical.ui.panels.phases import top_bar
from tactical.ui.reference import reference_pages
from tactical.ui.rows import Rows
from tactical.ui.screens.base import CommandScreen
from tactical.ui.screens.log import LogPage
from tactical.ui.screens.page import Page
from tactical.ui.screens.settings import SettingsScreen
from tactical.ui.text import Command, Hint, Part, clickable, heading, row, told, wrapped

_COLUMN, _WIDE_COLUMN, _WIDE_FROM, _SECOND_COLUMN_FROM = 28, 40, 110, 180
_FRAME_SECONDS = 1 / 30
_PACES = {"slow": 0.5, "normal": 1, "fast": 2}
_CURSOR_STEPS = {
    "up": (Heading.N, Heading.N),
    "down": (Heading.S, Heading.S),
    "left": (Heading.SW, Heading.NW),
    "right": (Heading.SE, Heading.NE),
}
"""From an even column and from an odd one: left and right zigzag, and so keep to one row of the screen."""
_CURSOR_HINTS = [
    Hint("↑↓←→", "move the cursor", "up down left right"),
    Hint("Enter", "pick this hex", "accept"),
    Hint("Esc", "back", "back"),
]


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
        """A line over the foot of the map, and a paragraph under it. Neither needs a key to dismiss it."""
        self.cursor: Hex | None = None
        self.shaded: int | None = 0
        """Which of the ship's mounts shows its arcs, largest first."""
        self.draft: Draft[Any, Any] | None = None
        """The order being made. A replay has none."""
        self.hurry = False
        self.veiled = False
        """While it is, the board shows nothing at all."""
        self._zoom_setting, self._grid = "", ("", "")
        self._playing: tuple[State, Overlay] | None = None

    def compose(self) -> ComposeResult:
        self.map = HexMap(self.palette, self.view)
        self._zoom_setting = self.tactical.settings.zoom
        self.map.chosen_zoom = ZOOMS_BY_NAME.get(self._zoom_setting)
        yield Rows(self.palette, "top")
        yield self.map
        for name in ("side", "second", "notice"):
            yield Rows(self.palette, name)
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
        if not self.notice:
            return []
        rows, room = wrapped(self.notice, width - 2), self.size.height // 3
        if len(rows) > room:
            rows[room - 1 :] = [row(("… the rest is under ", "dim"), (label("help"), "key"))]
        title = "BRIEFING" if self.notice == self.view.terms.briefing else "NOTICE"
        return [
            clickable(heading(title, "Esc hides" * bool(self.draft), width), "back"),
            *(row(" ", each) for each in rows),
        ]

    def pick(self, place: Hex) -> None:
        there = [each.id for each in self.view.ships.values() if each.at == place and each.on_the_map]
        if there:
            self.inspected = there[(there.index(self.inspected) + 1) % len(there) if self.inspected in there else 0]

    # Drawing

    @property
    def animated(self) -> bool:
        return self.tactical.settings.animation != "off" and self.app.animation_level != "none"

    @property
    def beats(self) -> list[Beat]:
        return self.stories[self.viewer].beats()

    def view_at(self, position: int) -> State:
        return view_for(self.timeline.state_at(position), self.viewer)

    def restyle(self) -> None:
        if self._zoom_setting != self.tactical.settings.zoom:
            self._zoom_setting = self.tactical.settings.zoom
            self.map.chosen_zoom = ZOOMS_BY_NAME.get(self._zoom_setting)
            self.map.fit(afresh=True)
        self.map.repaint(self.palette)
        super().restyle()

    def _columns(self) -> tuple[int, int, int]:
        """The widths of the map and the two columns."""
        width = self.size.width
        column, second = _WIDE_COLUMN if width >= _WIDE_FROM else _COLUMN, _WIDE_COLUMN * (width >= _SECOND_COLUMN_FROM)
        return width - column - second, column, second

    def redraw(self) -> None:
        self.map.visible = not self.veiled
        self.draw_bars()
        if self.veiled or self.cramped:
            for name in ("side", "second", "notice"):
                self.rows(name).show([])
            return
        if self.inspected not in self.view.ships:  # a squadron that a replay has gone back before
            self.inspected = next(iter(self.view.ships))
        self.draw_map()
        (beside, column, second), height, overlay = self._columns(), self.size.height - 2, self.map.overlay
        shown, beats = self.view.ships[overlay.selected or self.inspected], self.beats[: self.told]
        logged, notice = None if second else beats, self.notice_rows(beside)
        side = side_column(self.view, shown, self.orders(column), logged, self.viewer, (column, height))
        self.rows("side").show(side)
        self.rows("second").show(
            second_column(self.view, shown, overlay.aim, beats, self.viewer, (second, height)) if second else []
        )
        self.rows("notice").show(notice)
        if self._grid != (grid := (f"1fr {column} {second}", f"1 1fr {len(notice)} 1")):
            self.styles.grid_columns, self.styles.grid_rows = self._grid = grid

    def render_lines(self, crop: Region) -> list[Strip]:
        """The widgets cover every cell, so the screen need not draw itself behind them."""
        return super().render_lines(crop) if self.veiled else []

    def draw_bars(self) -> None:
        width = self.size.width
        hints = _CURSOR_HINTS if self.cursor else self.hints()
        self.rows("top").show([] if self.veiled else [top_bar(self.view, self.banner(), width)])
        self.rows("keys").show([] if self.veiled else [keys_bar(hints, width)])

    def draw_map(self) -> None:
        state, overlay = self._playing or (self.view, self._with_arcs(self.overlay()))
        self.map.show(state, replace(overlay, viewer=self.viewer))
        self._point()

    def _point(self) -> None:
        """The foot of the map has a message, or what is under the cursor, or the news that is being played."""
        said: Part = (self.message, "warning") if self.message else ""
        if self.cursor and not said:
            said = hex_report(self.view, self.cursor, self.view.ships[self.map.overlay.selected or self.inspected])
        elif self._playing and not said:
            said = next((told(line) for line in self.beats[self.told - 1].lines if not line.detail), "")
        width = self.map.camera.width or self._columns()[0]
        self.map.point(self.cursor, [row(" ", each, " ") for each in wrapped(said, width - 2)] if said else [])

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
        seconds = animation.seconds(beat) / pace / _PACES[self.tactical.settings.animation] if self.animated else 0
        began, draw = monotonic(), self.redraw
        try:
            while not self.hurry and (elapsed := monotonic() - began) < seconds > _FRAME_SECONDS:
                self._playing = animation.frame(beat, self.timeline.records, before, self.view, elapsed / seconds)
                draw()
                draw = self.draw_map  # the panels stay as they are for the rest of the beat
                if not self.map.camera.holds(self._playing[1].focus):
                    self.map.fit(steady=True)
                await asyncio.sleep(_FRAME_SECONDS)
        finally:
            self._playing = None

    # Looking about

    def on_hex_clicked(self, message: HexClicked) -> None:
        self.message = ""
        if message.asking:
            self.cursor = message.place
        else:
            self.cursor = None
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
        if (cursor := self.cursor) and command.name in ("accept", "back", "cursor"):
            self.cursor = None
            if command.name == "accept":
                self.pick(cursor)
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
                self.app.push_screen(LogPage(self.beats[: self.told], partial(help_for, self, "dice")))
            case "reference":
                self.app.push_screen(reference_pages())
            case "settings":
                self.app.push_screen(SettingsScreen())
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

    def take(self, command: Command) -> None:
        """A step of the cursor redraws only what it touches."""
        if not (self.cursor and command.name in _CURSOR_STEPS and self.is_active and not self.cramped):
            super().take(command)
            return
        self.cursor, self.message = self.cursor.ahead(_CURSOR_STEPS[command.name][self.cursor.q % 2]), ""
        self.map.keep_in_view([self.cursor])
        self._point()

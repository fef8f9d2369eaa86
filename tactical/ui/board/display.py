"""A battle on screen: the bars, the map and the side columns, with its news played a beat at a time."""

import asyncio
from dataclasses import replace
from time import monotonic
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from tactical.battle.events import HitLanded, Record, ShipBeaten
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.hexes import Hex
from tactical.report.story import Beat, Story
from tactical.saves.timeline import Timeline
from tactical.ui.board.map import animation
from tactical.ui.board.map.camera import ZOOMS_BY_NAME
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.map.shading import shade
from tactical.ui.board.map.widget import HexMap
from tactical.ui.board.panels.column import Orders, second_column, side_column
from tactical.ui.board.panels.hex_report import hex_report
from tactical.ui.board.panels.legend import legend, shading_key
from tactical.ui.board.panels.phases import top_bar
from tactical.ui.drafts.draft import Draft
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Hint, Part, clickable, heading, row, told, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_COLUMN, _WIDE_COLUMN, _WIDE_FROM, _SECOND_COLUMN_FROM = 28, 40, 110, 180
_GRID = ("top", "map", "side", "second", "notice", "keys")
_FRAME_SECONDS = 1 / 30
_PACES = {"slow": 0.5, "normal": 1, "fast": 2}
_CURSOR_HINTS = [
    Hint("↑↓←→", "move the cursor", "up down left right"),
    Hint("Enter", "pick this hex", "accept"),
    Hint("Esc", "back", "back"),
]


class Display(CommandScreen):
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
        self._zoom_setting, self._grid, self._map_width = "", ("", ""), 0
        self._playing: tuple[State, Overlay] | None = None

    def compose(self) -> ComposeResult:
        self.map = HexMap(self.palette, self.view, self.veiled)
        self._zoom_setting = self.settings.zoom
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

    # Drawing

    @property
    def animated(self) -> bool:
        return self.settings.animation != "off" and self.app.animation_level != "none"

    @property
    def beats(self) -> list[Beat]:
        return self.stories[self.viewer].beats()

    def view_at(self, position: int) -> State:
        return view_for(self.timeline.state_at(position), self.viewer)

    def restyle(self) -> None:
        if self._zoom_setting != self.settings.zoom:
            self._zoom_setting = self.settings.zoom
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
        self.map.veil(self.veiled)
        self.draw_bars()
        if self.veiled or self.cramped:
            for name in ("side", "second", "notice"):
                self.rows(name).show([])
            return
        if self.inspected not in self.view.ships:  # a squadron that a replay has gone back before
            self.inspected = next(iter(self.view.ships))
        self._map_width, column, second = self._columns()
        self.draw_map()
        height, overlay = self.size.height - 2, self.map.overlay
        shown, beats = self.view.ships[overlay.selected or self.inspected], self.beats[: self.told]
        logged, notice = None if second else beats, self.notice_rows(self._map_width)
        side = side_column(self.view, shown, self.orders(column), logged, self.viewer, (column, height))
        if second and (spare := height - len(side) - len(key := legend(column))) > 0:
            side += [row()] * spare + key
        self.rows("side").show(side)
        self.rows("second").show(
            second_column(self.view, shown, overlay.aim, beats, self.viewer, (second, height)) if second else []
        )
        self.rows("notice").show(notice)
        if self._grid != (grid := (f"1fr {column} {second}", f"1 1fr {len(notice)} 1")):
            self.styles.grid_columns, self.styles.grid_rows = self._grid = grid

    def render_lines(self, crop: Region) -> list[Strip]:
        """Once the widgets are laid out over every cell, the screen need not draw itself behind them."""
        covered = sum(child.region.area for child in self.children if child.id in _GRID)
        return [] if covered == self.size.area else super().render_lines(crop)

    def draw_bars(self) -> None:
        width = self.size.width
        hints = _CURSOR_HINTS if self.cursor else self.hints()
        self.rows("top").show([] if self.veiled else [top_bar(self.view, self.banner(), width)])
        self.rows("keys").show([] if self.veiled else [keys_bar(hints, width)])

    def draw_map(self) -> None:
        state, overlay = self._playing or (self.view, shade(self.overlay(), self.view, self.shaded))
        self.map.show(state, replace(overlay, viewer=self.viewer))
        self.draw_pointer()

    def draw_pointer(self) -> None:
        """The foot of the map has a message, what is under the cursor, the news being played, or the tints' key."""
        width, overlay = self._map_width - 2, self.map.overlay
        said: Part = ""
        if self.message:
            said = (self.message, "warning")
        elif self.cursor:
            said = hex_report(self.view, self.cursor, self.view.ships[overlay.selected or self.inspected])
        elif self._playing:
            said = next((told(line) for line in self.beats[self.told - 1].lines if not line.detail), "")
        else:
            said = shading_key(overlay, self.palette.tinted, width)
        self.map.point(self.cursor, [row(" ", each, " ") for each in wrapped(said, width)] if said else [])

    def follow(self, beat: Beat) -> None:
        """Show the ship that a beat is about; but a player keeps their own in view, unless the enemy's is being hit."""
        about = animation.ship_in(beat)
        if about and (
            self.viewer in (None, self.view.ships[about].side) or isinstance(beat.event, HitLanded | ShipBeaten)
        ):
            self.inspected = about

    async def play_beat(self, pace: float = 1) -> None:
        """Show the next beat. Setting `hurry` cuts it short."""
        beat = self.beats[self.told]
        before, self.view = self.view_at(beat.start), self.view_at(beat.end)
        self.told += 1
        self.follow(beat)
        seconds = animation.seconds(beat) / pace / _PACES[self.settings.animation] if self.animated else 0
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

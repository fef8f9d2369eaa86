"""A battle on screen: the bars, the map and the side columns, and the keys that only look about them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import Protocol

from rich.text import Text
from textual.widget import Widget

from tactical.battle.events import HitLanded, ShipBeaten
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Heading, Hex
from tactical.report.beat import Beat
from tactical.ui.board.map import animation
from tactical.ui.board.map.camera import ZOOMS_BY_NAME
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.map.shading import Shading
from tactical.ui.board.map.widget import HexMap
from tactical.ui.board.panels import struck
from tactical.ui.board.panels.column import Orders, Regarded, second_column, side_column
from tactical.ui.board.panels.hex_report import hex_report
from tactical.ui.board.panels.legend import legend, shading_key
from tactical.ui.board.panels.phases import top_bar
from tactical.ui.board.panels.sheet import sheet
from tactical.ui.board.playback import Playback
from tactical.ui.look.text import Command, Hint, Part, row, told, wrapped
from tactical.ui.navigation import OpenSettings
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.page import Page
from tactical.ui.widgets.rows import Rows

_COLUMN, _WIDE_COLUMN, _WIDE_FROM, _SECOND_COLUMN_FROM = 28, 40, 110, 180
_PANELS = ("side", "second", "notice")
_PACES = {"slow": 0.5, "normal": 1, "fast": 2}
_CURSOR_HINTS = [
    Hint("↑↓←→", "move the cursor", "up down left right"),
    Hint("Enter", "pick this hex", "accept"),
    Hint("Esc", "back", "back"),
]
_CURSOR_STEPS = {
    "up": (Heading.N, Heading.N),
    "down": (Heading.S, Heading.S),
    "left": (Heading.SW, Heading.NW),
    "right": (Heading.SE, Heading.NE),
}
"""From an even column and from an odd one: left and right zigzag, and so keep to one row of the screen."""


class Presenter(Protocol):
    """What a battle, a replay or a lesson puts on the board."""

    def banner(self) -> Part: ...

    def hints(self) -> list[Hint]: ...

    def orders(self, width: int) -> Orders | None: ...

    def overlay(self) -> Overlay: ...

    def notice_rows(self, width: int) -> list[Text]:
        """What stands under the map, which gives up as many rows."""

    def pick(self, place: Hex) -> None:
        """A hex was clicked, or picked with the cursor."""


class Board:
    """It lays its widgets straight on the screen, since a container would be drawn behind them at every frame."""

    def __init__(self, screen: CommandScreen, presenter: Presenter, playback: Playback, veiled: bool = False) -> None:
        self.screen, self._presenter = screen, presenter
        self.veiled = veiled
        """While it is, the board shows nothing at all."""
        self.message = ""
        """A line over the foot of the map. It needs no key to dismiss it."""
        self.cursor: Hex | None = None
        self._shading = Shading(playback.view)
        self._frame: tuple[State, Overlay] | None = None
        self._impact: int | None = None
        """While hits are played out on a ship's plan, the step that they have got to."""
        self._zoom_setting, self._grid, self._map_width = "", ("", ""), 0
        self.turn_to(playback)

    def turn_to(self, playback: Playback) -> None:
        """Show another side's knowledge, and one of its ships."""
        self.playback = playback
        self.inspected = next(ship.id for ship in self.view.ships.values() if self.viewer in (None, ship.side))

    @property
    def view(self) -> State:
        return self.playback.view

    @property
    def viewer(self) -> int | None:
        """Whose knowledge is on screen; None for everyone's."""
        return self.playback.news.side

    @property
    def ship(self) -> Ship:
        """The one that is taking orders, or else the one last looked at."""
        return self.view.ships[self._presenter.overlay().selected or self.inspected]

    @property
    def shading(self) -> Shading:
        if self._shading.view is not self.view:
            self._shading.turn_to(self.view)
        return self._shading

    @property
    def animated(self) -> bool:
        return self.screen.settings.animation != "off" and self.screen.app.animation_level != "none"

    # Drawing

    def widgets(self) -> Iterator[Widget]:
        palette = self.screen.palette
        self.map = HexMap(palette, self.view, self.veiled)
        self._zoom_setting = self.screen.settings.zoom
        self.map.chosen_zoom = ZOOMS_BY_NAME.get(self._zoom_setting)
        yield Rows(palette, "top")
        yield self.map
        yield from (Rows(palette, name) for name in (*_PANELS, "keys"))

    def restyle(self) -> None:
        if self._zoom_setting != (zoom := self.screen.settings.zoom):
            self._zoom_setting, self.map.chosen_zoom = zoom, ZOOMS_BY_NAME.get(zoom)
            self.map.fit(afresh=True)
        self.map.repaint(self.screen.palette)

    def draw(self) -> None:
        screen, presenter, view = self.screen, self._presenter, self.view
        self.map.veil(self.veiled)
        self.draw_bars()
        if self.veiled or screen.cramped:
            for name in _PANELS:
                screen.rows(name).show([])
            return
        width, height = screen.size.width, screen.size.height - 2
        column = _WIDE_COLUMN if width >= _WIDE_FROM else _COLUMN
        second = _WIDE_COLUMN if width >= _SECOND_COLUMN_FROM else 0
        self._map_width = width - column - second
        self.draw_map()
        overlay, beats = self.map.overlay, self.playback.shown
        ship, logged = view.ships[overlay.selected or self.inspected], None if second else beats
        orders, enemy = presenter.orders(column), self._regarded(overlay, ship)
        if self._impact is None:
            marks = struck.marks_of(beats[-1], ship) if beats and overlay.effect else {}
            side = side_column(
                view, ship, orders, logged, self.viewer, (column, height), None if second else enemy, marks
            )
            side = self.retouched_column(side)
        else:
            side = struck.struck_column(beats[-1], self._impact, (column, height))
        if second and (spare := height - len(side) - len(key := legend(column))) > 0:
            side += [*[row()] * spare, *key]
        screen.rows("side").show(side)
        further = second_column(view, ship, enemy, beats, self.viewer, (second, height)) if second else []
        screen.rows("second").show(self.retouched_column(further))
        screen.rows("notice").show(notice := presenter.notice_rows(self._map_width))
        if self._grid != (grid := (f"1fr {column} {second}", f"1 1fr {len(notice)} 1")):
            screen.styles.grid_columns, screen.styles.grid_rows = self._grid = grid

    def retouched_column(self, rows: list[Text]) -> list[Text]:
        """A lesson leaves some parts out, and marks others."""
        return rows

    def retouched_bar(self, bar: Text) -> Text:
        return bar

    def _regarded(self, overlay: Overlay, ship: Ship) -> Regarded | None:
        if overlay.studied:
            return Regarded(self.view.ships[overlay.studied], None)
        return Regarded(self.view.ships[overlay.target], ship.at) if overlay.target else None

    def draw_bars(self) -> None:
        width = self.screen.size.width
        hints = _CURSOR_HINTS if self.cursor else self._presenter.hints()
        top = [] if self.veiled else [top_bar(self.view, self.viewer, self._presenter.banner(), width)]
        self.screen.rows("top").show([self.retouched_bar(each) for each in top])
        self.screen.rows("keys").show([] if self.veiled else [keys_bar(hints, width)])

    def draw_map(self) -> None:
        if self.inspected not in self.view.ships:  # a squadron that a replay has gone back before
            self.inspected = next(iter(self.view.ships))
        state, overlay = self._frame or (self.view, self.shading.over(self._presenter.overlay()))
        self.map.show(state, replace(overlay, viewer=self.viewer))
        self._draw_pointer()

    def _draw_pointer(self) -> None:
        """The foot of the map has a message, what is under the cursor, the news being played, or the shading's key."""
        width, overlay = self._map_width - 2, self.map.overlay
        if self.message:
            said = wrapped((self.message, "warning"), width)
        elif self.cursor:
            ship = self.view.ships[overlay.selected or self.inspected]
            said = wrapped(hex_report(self.view, self.cursor, ship), width)
        elif self._frame and (beat := self.playback.latest):
            said = next((wrapped(told(line), width) for line in beat.lines if not line.detail), [])
        else:
            said = shading_key(overlay, self.view, self.screen.palette.tinted, width)
        self.map.point(self.cursor, [row(" ", each, " ") for each in said])

    # The news

    def follow(self, beat: Beat) -> None:
        """Show the ship that a beat is about; but a player keeps their own in view, unless the enemy's is being hit."""
        about = animation.ship_in(beat)
        if about and (
            self.viewer in (None, self.view.ships[about].side) or isinstance(beat.event, HitLanded | ShipBeaten)
        ):
            self.inspected = about

    async def play_beat(self, pace: float = 1) -> None:
        """Show the next beat. The playback's `hurry` cuts it short."""
        playback = self.playback
        beat = playback.beats[playback.told]
        playback.seek(playback.told + 1)
        self.follow(beat)
        if not self.animated:
            return
        # Damage is what the player is waiting to see, so a rush of other news hurries it less.
        seconds = max(animation.seconds(beat) / pace, struck.seconds(beat) / sqrt(pace))
        draw = self.draw
        try:
            async for progress in playback.progress(seconds / _PACES[self.screen.settings.animation]):
                self._frame = frame = playback.frame(beat, progress)
                if self._impact != (step := struck.step_at(beat, progress)):
                    self._impact, draw = step, self.draw
                draw()
                draw = self.draw_map  # the panels stay as they are until the damage goes further
                if not self.map.camera.holds(frame[1].focus):
                    self.map.fit(steady=True)
        finally:
            self.stop_animating()

    def stop_animating(self) -> None:
        self._frame = self._impact = None

    # Looking about

    def inspect(self, place: Hex) -> None:
        """Each time, the next of the ships in a hex."""
        there = [each.id for each in self.view.ships.values() if each.at == place and each.on_the_map]
        if there:
            self.inspected = there[(there.index(self.inspected) + 1) % len(there) if self.inspected in there else 0]

    def study(self, ship_id: str) -> None:
        """Show an enemy's arcs and where it can get to; or stop, if they are being shown."""
        if ship_id in (enemy.id for enemy in self.view.enemies_of(self.ship)):
            self.shading.study(None if ship_id == self.shading.studied else ship_id)
            self._show_studied()

    def study_hex(self, place: Hex) -> bool:
        """Each time, the next of the enemies in a hex, and then none. Say whether there are any."""
        there = [enemy.id for enemy in self.view.enemies_of(self.ship) if enemy.at == place]
        if there:
            studied = self.shading.studied
            self.study(there[min(there.index(studied) + 1, len(there) - 1)] if studied in there else there[0])
        return bool(there)

    def _show_studied(self) -> None:
        self.draw_map()
        self.map.fit(steady=self.shading.studied is not None)

    def click(self, place: Hex, asking: bool) -> None:
        self.message, self.cursor = "", place if asking else None
        if not asking:
            self._presenter.pick(place)
        self.draw()

    def step_cursor(self, command: Command) -> bool:
        """Say whether the command moved the cursor. A step redraws only what it touches."""
        if not (self.cursor and command.name in _CURSOR_STEPS):
            return False
        self.cursor, self.message = self.cursor.ahead(_CURSOR_STEPS[command.name][self.cursor.q % 2]), ""
        self.map.keep_in_view([self.cursor])
        self._draw_pointer()
        return True

    def look(self, command: Command) -> bool:
        """Obey a command that only changes what is shown, and say whether it was one."""
        if (cursor := self.cursor) and command.name in ("accept", "back", "cursor"):
            self.cursor = None
            if command.name == "accept":
                self._presenter.pick(cursor)
            return True
        match command.name:
            case "zoom_in" | "zoom_out":
                self.map.zoom(1 if command.name == "zoom_in" else -1)
            case "centre":
                self.map.chosen_zoom = None
                self.map.fit(afresh=True)
            case "cursor":
                self.cursor = self._presenter.overlay().ghosts.get(self.ship.id, (self.ship.at,))[0]
            case "arcs":
                self.shading.next_arcs(self._presenter.overlay(), self.ship)
                self.message = "Arcs hidden." if self.shading.mount is None and not self.shading.studied else ""
            case "danger":
                self.shading.toggle_danger()
            case "study":
                self.shading.study_next(self.ship)
                self._show_studied()
            case "back" if self.shading.studied:
                self.study(self.shading.studied)
            case "sheet":
                self.open_sheet(self.shading.studied or self.ship.id)
            case "sheet_of":
                self.open_sheet(str(command.value))
            case "settings":
                self.screen.post_message(OpenSettings(self.screen))
            case _:
                return False
        return True

    def open_sheet(self, ship_id: str) -> None:
        listed = [each.id for each in self.view.ships.values() if each.craft or each.id == ship_id]
        if ship_id in listed:
            writers = [partial(sheet, self.view, self.view.ships[each], self.viewer) for each in listed]
            self.screen.app.push_screen(Page("SHIP", writers, "sheet", first=listed.index(ship_id)))

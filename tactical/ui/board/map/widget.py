"""The map widget: a camera on a battle."""

from collections.abc import Sequence
from dataclasses import replace

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tactical.battle.state import State
from tactical.hexes import CENTRE, Hex
from tactical.ui.board.map.backdrop import paint_backdrop
from tactical.ui.board.map.camera import CLOSE, OVERVIEW, TACTICAL, ZOOMS, Camera, Zoom
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.counters import Counters
from tactical.ui.board.map.runs import Runs
from tactical.ui.board.map.scene import Overlay
from tactical.ui.look.palette import Palette
from tactical.ui.look.text import Command
from tactical.ui.widgets.rows import Clicked, WholeStrip, segments_of

_LEFT_BUTTON = 1
_SLIP = 2
"""A click may move so many cells without becoming a drag."""


class HexClicked(Message):
    def __init__(self, place: Hex, asking: bool) -> None:
        """The other buttons are `asking` what is there."""
        super().__init__()
        self.place, self.asking = place, asking


class HexMap(Widget):
    """The cursor and the caption lie over a finished picture, so that they cost only the rows that they touch."""

    ALLOW_SELECT = False

    def __init__(self, palette: Palette, state: State, veiled: bool) -> None:
        super().__init__(id="map")
        self.auto_links = False
        self.palette, self.state, self.overlay = palette, state, Overlay()
        self.veiled = veiled
        self.camera = Camera(TACTICAL, 0, 0, 0, 0)
        self.chosen_zoom: Zoom | None = None
        """The player's choice, which auto-fit then leaves alone."""
        self.cursor: Hex | None = None
        self.caption: Sequence[Text] = ()
        self._caption_segments: list[tuple[list[Segment], int]] | None = None
        self._picture: tuple[Counters, list[Runs]] | None = None
        self._covered: list[Strip] | None = None
        self._grip: tuple[Offset, Camera] | None = None
        self._dragged = False

    def show(self, state: State, overlay: Overlay) -> None:
        self.state, self.overlay = state, overlay
        self.repaint(self.palette)

    def veil(self, veiled: bool) -> None:
        if veiled != self.veiled:
            self.veiled = veiled
            self.refresh()

    def repaint(self, palette: Palette) -> None:
        if palette is not self.palette:
            self._caption_segments = None
        self.palette, self._picture, self._covered = palette, None, None
        self.refresh()

    def point(self, cursor: Hex | None, caption: Sequence[Text]) -> None:
        """Move the cursor, and write over the foot of the map."""
        stale, foot = self._cursor_row(), max(len(caption), len(self.caption))
        self.cursor, self.caption, self._covered = cursor, caption, None
        self._caption_segments = None
        rows = {*stale, *self._cursor_row(), *range(self.camera.height - foot, self.camera.height)}
        if self._picture and rows:
            self.refresh(*(Region(0, y, self.camera.width, 1) for y in rows))

    def _cursor_row(self) -> list[int]:
        return [self._picture[0].brackets(self.cursor)[2]] if self._picture and self.cursor else []

    # The camera

    def fit(self, afresh: bool = False, steady: bool = False) -> None:
        """Show the overlay's focus, or else every ship, at the closest zoom that holds it. `steady` never zooms in."""
        ships = [ship.at for ship in self.state.in_action()] or [CENTRE]
        selected = [self.state.ships[self.overlay.selected].at] if self.overlay.selected else []
        needed = [*(self.overlay.focus or [*selected, *ships]), *self.overlay.goals]
        wanted = [*sorted(ships, key=needed[0].range_to)[:20], *self.overlay.reachable[:80]]
        camera = replace(self.camera, left=10**6) if afresh else self.camera
        roomy = camera.centred(needed + wanted, CLOSE).holds(needed + wanted)
        zooms = [CLOSE, TACTICAL, OVERVIEW] if roomy else [TACTICAL, OVERVIEW]
        if steady and camera.zoom in zooms:
            zooms = zooms[zooms.index(camera.zoom) :]
        self._look(camera.fitted(needed, wanted, [self.chosen_zoom] if self.chosen_zoom else zooms))

    def keep_in_view(self, places: Sequence[Hex]) -> None:
        for place in places:
            self._look(self.camera.panned_to(place))

    def zoom(self, levels: int, wrap: bool = True) -> None:
        level = ZOOMS.index(self.camera.zoom) + levels
        self.chosen_zoom = ZOOMS[level % len(ZOOMS) if wrap else max(0, min(level, len(ZOOMS) - 1))]
        self.fit(afresh=True)
        self.keep_in_view([self.cursor] if self.cursor else [])

    def _look(self, camera: Camera) -> None:
        if camera != self.camera:
            self.camera = camera
            self.repaint(self.palette)

    def on_resize(self, event: events.Resize) -> None:
        self._caption_segments = None
        self._look(replace(self.camera, width=event.size.width, height=event.size.height))
        self.fit(afresh=True)

    # The mouse

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._grip, self._dragged = (event.screen_offset, self.camera), False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self._grip = None
        elif self._grip:
            (x, y), camera = event.screen_offset - self._grip[0], self._grip[1]
            self._dragged |= abs(x) + abs(y) >= _SLIP
            if self._dragged:
                self._look(replace(self.camera, left=camera.left - x, top=camera.top - y))

    def on_click(self, event: events.Click) -> None:
        offset = event.offset
        if self._dragged or self.veiled or not Region(0, 0, self.camera.width, self.camera.height).contains(*offset):
            return
        if command := event.style.meta.get("command"):  # on the caption
            self.post_message(Clicked(Command(*command)))
        elif beyond := self._painted()[0].edge_markers.get((offset.x, offset.y)):
            self._look(self.camera.centred([beyond], self.camera.zoom))
        else:
            self.post_message(HexClicked(self.camera.hex_at(*offset), asking=event.button > _LEFT_BUTTON))

    # Drawing

    def render_lines(self, crop: Region) -> list[Strip]:
        """The camera learns of a new size only after the first frame at that size."""
        if self.veiled or not (self.camera.width and self.camera.height):
            return [Strip.blank(crop.width, self.palette.panel_style)] * crop.height
        rows = self._overwritten()[crop.y : crop.bottom]
        if len(rows) < crop.height:
            rows += [Strip.blank(self.camera.width, self.palette.panel_style)] * (crop.height - len(rows))
        if crop.column_span == (0, self.camera.width):
            return rows
        return [each.crop_extend(*crop.column_span, self.palette.panel_style) for each in rows]

    def _painted(self) -> tuple[Counters, list[Runs]]:
        if self._picture is None:
            canvas = Canvas(self.camera.width, self.camera.height, self.palette)
            paint_backdrop(canvas, self.camera, self.palette, self.state, self.overlay)
            counters = Counters(canvas, self.camera, self.palette, self.state, self.overlay)
            counters.paint()
            self._picture = counters, canvas.rows()
        return self._picture

    def _overwritten(self) -> list[Strip]:
        if self._covered is None:
            counters, painted = self._painted()
            canvas, rows = counters.canvas, painted.copy()
            if self.cursor:
                left, right, y = counters.brackets(self.cursor)
                for x, bracket in ((left, "["), (right, "]")) if 0 <= y < len(rows) else ():
                    rows[y] = canvas.overwritten(rows[y], x, y, bracket, self.palette.bright)
            self._covered = list(rows)
            for y, (words, width) in zip(reversed(range(len(rows))), reversed(self._captioned()), strict=False):
                self._covered[y] = WholeStrip(words + rows[y].segments_from(width), canvas.width)
        return self._covered

    def _captioned(self) -> list[tuple[list[Segment], int]]:
        """Each row of the caption, with its width."""
        if self._caption_segments is None:
            widths = [min(text.cell_len, self.camera.width) for text in self.caption]
            self._caption_segments = [
                (segments_of(text, self.palette, width), width)
                for text, width in zip(self.caption, widths, strict=True)
            ]
        return self._caption_segments

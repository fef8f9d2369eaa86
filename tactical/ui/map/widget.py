"""The map widget: a camera on a battle."""

from collections.abc import Sequence
from dataclasses import replace

from rich.style import Style
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tactical.battle.state import State
from tactical.hexes import CENTRE, Hex
from tactical.ui.map.backdrop import paint_backdrop
from tactical.ui.map.camera import OVERVIEW, TACTICAL, ZOOMS, Camera, Zoom
from tactical.ui.map.canvas import Canvas
from tactical.ui.map.counters import Counters
from tactical.ui.map.scene import Overlay
from tactical.ui.palette import Palette


class HexClicked(Message):
    def __init__(self, place: Hex) -> None:
        super().__init__()
        self.place = place


class HexMap(Widget):
    ALLOW_SELECT = False

    def __init__(self, palette: Palette, state: State) -> None:
        super().__init__(id="map")
        self.palette, self.state, self.overlay = palette, state, Overlay()
        self.camera = Camera(TACTICAL, 0, 0, 0, 0)
        self.chosen_zoom: Zoom | None = None
        """The player's choice, which auto-fit then leaves alone."""
        self._canvas: Canvas | None = None

    def show(self, state: State, overlay: Overlay) -> None:
        self.state, self.overlay = state, overlay
        self._look(self.camera)

    def fit(self, afresh: bool = False) -> None:
        """Show the overlay's focus, or else every ship, at the closest zoom that holds it."""
        ships = [ship.at for ship in self.state.ships.values() if ship.active] or [CENTRE]
        needed = [*(self.overlay.focus or ships), *self.overlay.goals]
        wanted = [*sorted(ships, key=needed[0].range_to)[:20], *self.overlay.ends[:80]]
        camera = replace(self.camera, left=10**6) if afresh else self.camera
        self._look(camera.fitted(needed, wanted, [self.chosen_zoom] if self.chosen_zoom else [TACTICAL, OVERVIEW]))

    def keep_in_view(self, places: Sequence[Hex]) -> None:
        for place in places:
            self._look(self.camera.panned_to(place))

    def zoom(self, levels: int, wrap: bool = True) -> None:
        level = ZOOMS.index(self.camera.zoom) + levels
        self.chosen_zoom = ZOOMS[level % len(ZOOMS) if wrap else max(0, min(level, len(ZOOMS) - 1))]
        self.fit(afresh=True)
        self.keep_in_view([self.overlay.cursor] if self.overlay.cursor else [])

    def _look(self, camera: Camera) -> None:
        self.camera, self._canvas = camera, None
        self.refresh()

    def on_resize(self, event: events.Resize) -> None:
        self.camera = replace(self.camera, width=event.size.width, height=event.size.height)
        self.fit(afresh=True)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and offset.x < self.camera.width and offset.y < self.camera.height:
            self.post_message(HexClicked(self.camera.hex_at(*offset)))

    def render_line(self, y: int) -> Strip:
        blank = Style(bgcolor=self.palette.space)
        if y >= self.camera.height or not self.camera.width:
            return Strip.blank(self.size.width, blank)
        if self._canvas is None:
            self._canvas = Canvas(self.camera.width, self.camera.height, self.palette.grid, self.palette.space)
            paint_backdrop(self._canvas, self.camera, self.palette, self.state, self.overlay.arcs)
            Counters(self._canvas, self.camera, self.palette, self.state, self.overlay).paint()
        return Strip(self._canvas.segments(y), self.camera.width).adjust_cell_length(self.size.width, blank)

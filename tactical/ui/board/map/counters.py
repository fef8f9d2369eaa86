"""The map's upper layers: lines, the plotted path, salvos, ships and effects."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.damage import resolver_of
from tactical.hexes import HEADINGS, Heading, Hex
from tactical.rules.flights import SALVO
from tactical.rules.sensors.tracking import is_tracked
from tactical.ui.board.map.camera import CLOSE, OVERVIEW, TACTICAL, Camera, Cell
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.effects import paint_effect, paint_label, paint_trail
from tactical.ui.board.map.runs import BOLD, REVERSE, UNDERLINE
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.map.silhouettes import bow, silhouette
from tactical.ui.look.palette import Palette
from tactical.ui.look.text import ARROWS

_ARROW_CELLS = dict(zip(HEADINGS, [(0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)], strict=True))
"""Which of a hex's six inner cells faces each hexside. The counter takes the other row."""
_PROWS = dict(zip(HEADINGS, ["▗█▖", "▗▄█", "▝▀█", "▝█▘", "█▀▘", "█▄▖"], strict=True))
_GAPS = {OVERVIEW.across: 1, TACTICAL.across: 2, CLOSE.across: 4}
"""From the middle of a counter to just beside it."""
_HULL_BAR = 4


class Counters:
    def __init__(self, canvas: Canvas, camera: Camera, palette: Palette, state: State, overlay: Overlay) -> None:
        self.canvas, self.camera, self.palette = canvas, camera, palette
        self.state, self.overlay = state, overlay
        self.stacks: dict[Hex, list[Ship]] = {}
        self.edge_markers: dict[Cell, Hex] = {}
        """The cells of each marker and beside it, and the hex that it points to."""
        self._taken: set[Cell] = set()
        self._routes = {track: camera.route(track.path) for track in overlay.salvo_tracks}
        for ship in state.in_action():
            self.stacks.setdefault(ship.at, []).append(ship)

    def paint(self) -> None:
        self._salvo_tracks()
        self._lines()
        self._reachable()
        self._wrecks()
        for trail in self.overlay.trails:
            paint_trail(self.canvas, self.camera, self.palette, trail)
        if self.overlay.effect:
            paint_effect(self.canvas, self.camera, self.palette, self.overlay.effect)
        self._plan()
        if self.camera.zoom is TACTICAL:
            self._prows()
        self._markers()
        self._salvos()
        for place in sorted(self.stacks, key=self._is_on_screen):  # a ship in sight covers the marker of one beyond
            self._stack(place, self.stacks[place])
        self._labels()
        self._arrivals()
        if self.overlay.effect:
            paint_label(self.canvas, self.camera, self.palette, self.overlay.effect)

    def _salvo_tracks(self) -> None:
        """Where the grid is made of dots, a track is made of something else, and has one mark to a hex."""
        shaded = self.palette.shaded
        for track, cells in self._routes.items():
            if self.camera.zoom is OVERVIEW or not shaded:
                cells = [self.camera.cell(place) for place in track.path[1:]]
            self.canvas.dot(cells, "·" if shaded else "'", self.palette.tracks[track.side], BOLD if shaded else 0)

    def _arrivals(self) -> None:
        """Each track is labelled with its round, at the first clear place along it. The soonest choose first."""
        labelled = set()
        for track in sorted(self.overlay.salvo_tracks, key=lambda track: (not track.arrives_in, track.arrives_in)):
            text = {None: "misses", self.state.round: "now"}.get(track.arrives_in, f"R{track.arrives_in}")
            if (track.path[0], track.side, text) in labelled:
                continue
            labelled.add((track.path[0], track.side, text))
            for x, y in self._routes[track]:
                x -= len(text) // 2
                if 0 <= y < self.canvas.height - 1 and self._is_clear(x - 1, y, len(text) + 2):
                    self._put(x, y, text, self.palette.sides[track.side], marks=0)
                    break

    def _lines(self) -> None:
        ships = self.state.ships
        for holder, target in dict.fromkeys((lock.ship, lock.target) for lock in self.state.locks):
            self.canvas.dot(self.camera.line(ships[holder].at, ships[target].at)[::2], "~", self.palette.tractor, BOLD)
        if self.overlay.aim and self.overlay.selected:
            line = self.camera.line(ships[self.overlay.selected].at, self.overlay.aim)
            self.canvas.dot(line[1::2], "·", self.palette.bright, BOLD)

    def _wrecks(self) -> None:
        for ship in self.state.ships.values():
            if ship.on_the_map and not ship.active:
                x, y = self.camera.cell(ship.at)
                self.canvas.write(x - 1, y, "×" + ship.id, self.palette.dim)

    def _markers(self) -> None:
        """Mines take the upper row of their hex, with a ? while they may be, or are, a dummy. Probes take the lower."""
        for marker in self.state.markers.values():
            doubtful = marker.dummy or (self.overlay.viewer not in (None, marker.side) and not marker.known)
            self._mark(marker.at, "¤?" if doubtful else "¤", self.palette.sides[marker.side])
        for probe in self.state.probes.values():
            x, y = self.camera.cell(probe.at)
            beside = probe.at in self.stacks
            self.canvas.write(
                x - 2 * beside,
                y + (beside or self.camera.zoom is not OVERVIEW),
                "°",
                self.palette.sides[probe.side],
                marks=BOLD,
            )

    def _mark(self, place: Hex, text: str, ink: str) -> None:
        x, y = self.camera.cell(place)
        ghosts = (at for at, _ in self.overlay.ghosts.values())
        if place in self.stacks or place in ghosts:
            x, y = x - 2, y + 1 - self._counter_row(place)
        self._put(x + 1 - len(text), y, text, ink)

    def _reachable(self) -> None:
        """An objective must stay in sight while the player plots a way to it."""
        canvas, palette, overlay = self.canvas, self.palette, self.overlay
        marks = {
            None: ("○", palette.tracks[self.state.ships[overlay.studied].side] if overlay.studied else palette.good, 0),
            1: ("+", palette.good, BOLD),
            0: ("○", palette.dim, 0),
            -1: ("-", palette.warning, BOLD),
        }
        cells: dict[int | None, list[Cell]] = {}
        for place in overlay.reachable:
            cells.setdefault(overlay.against_plot.get(place), []).append(self.camera.cell(place))
        for verdict, alike in cells.items():
            objectives = [cell for cell in alike if canvas.shows(*cell, "◆")] if self.state.terms.objectives else []
            canvas.dot(alike, *marks[verdict])
            canvas.dot(objectives, "◇", marks[verdict][1])
        for place, heading in overlay.best_headings.items() if self.camera.zoom is not OVERVIEW else ():
            x, y = self.camera.cell(place)
            canvas.write(x + 1, y, ARROWS[heading], palette.good)

    def _plan(self) -> None:
        overlay, write, bright = self.overlay, self.canvas.write, self.palette.bright
        for place, text in overlay.planned.items():
            self._mark(place, text, bright)
        if overlay.selected and overlay.path:
            if self.camera.zoom is not OVERVIEW:
                self.canvas.dot(
                    self.camera.route((self.state.ships[overlay.selected].at, *overlay.path)), "·", bright, BOLD
                )
            self.canvas.dot(map(self.camera.cell, overlay.path), "•", bright, BOLD)
        for place in overlay.goals:  # over the path, or a plot that overshoots would hide what it missed
            write(*self.camera.cell(place), "◆", self.palette.warning, marks=BOLD)
        for ship_id, (place, heading) in sorted(overlay.ghosts.items(), key=lambda each: each[0] == overlay.selected):
            ink = bright if ship_id == overlay.selected else self.palette.dim
            x, y = self.camera.cell(place)
            if self.camera.zoom is OVERVIEW:
                self._put(x - 1, y, ARROWS[heading] + ship_id, ink)
            else:
                across, down = _ARROW_CELLS[heading]
                self._put(x - 1, y + 1 - down, f"({ship_id})", ink)
                self._put(x + across, y + down, ARROWS[heading], ink)

    def _salvos(self) -> None:
        for side in SIDES if self.state.salvos else ():
            missiles: Counter[Hex] = Counter()
            for salvo in self.state.salvos_of(side):
                missiles[salvo.at] += salvo.count
            for place, count in missiles.items():
                x, y = self.camera.cell(place)
                flight = any(salvo.count > SALVO and salvo.at == place for salvo in self.state.salvos_of(side))
                text, crowded = f"{'≡' if flight else '«'}{count}", place in self.stacks
                if self.camera.zoom is OVERVIEW:
                    x, y = x - 1, y + crowded * (2 * side - 1)
                elif crowded and self.camera.zoom is CLOSE:
                    x, y = x + 4 if side else x - 3 - len(text), y + 1
                elif crowded:
                    (x, y), text = self._beside_the_arrow(place, side, text)
                else:
                    x, y = x - 1, y + side
                self._put(x, y, text, self.palette.sides[side])

    def _beside_the_arrow(self, place: Hex, side: int, text: str) -> tuple[Cell, str]:
        """Missiles share a lone ship's hex where they fit. Otherwise they stand just outside."""
        (x, y), ships = self.camera.cell(place), self.stacks[place]
        across, down = _ARROW_CELLS[ships[0].heading]
        outranked = side == ships[0].side and any(salvo.at == place for salvo in self.state.salvos_of(enemy_of(side)))
        if len(ships) > 1 or outranked:
            return (x + 2 if side else x - 1 - len(text), y + 1 + outranked), text
        if across == 0:
            fits_right = len(text) < 3 or place.ahead(Heading.SE if down else Heading.NE) not in self.stacks
            return (x + 1 if fits_right else x - len(text), y + down), text
        return (x + 1 - len(text) if across > 0 else x, y + down), text

    def _counter_row(self, place: Hex) -> int:
        ships = self.stacks.get(place, [])
        return 1 - _ARROW_CELLS[ships[0].heading][1] if len(ships) == 1 and self.camera.zoom is TACTICAL else 0

    def _is_tracked(self, ship: Ship) -> bool:
        return self.overlay.viewer is None or is_tracked(self.state, self.overlay.viewer, ship.id)

    def _counter(self, x: int, y: int, text: str, ship: Ship) -> None:
        """A contact that is not tracked is left hollow."""
        side = ship.side
        if not self._is_tracked(ship):
            text = f"{text.rstrip()}?" if text.endswith(" ") else text
            self._put(x, y, text, self.palette.sides[side], self.palette.space)
        elif self.palette.coloured:
            self._put(x, y, text, self.palette.space, self.palette.sides[side], BOLD if self.palette.tinted else 0)
        else:
            self._put(x, y, text, self.palette.text, marks=BOLD | (UNDERLINE if side else REVERSE))

    def _has_prow(self, ship: Ship) -> bool:
        return self.palette.shaded and self._is_tracked(ship)

    def _prows(self) -> None:
        """A lone counter tapers toward its arrow. Missiles in the hex are written over that."""
        for place, (ship, *others) in self.stacks.items():
            if not others and self._has_prow(ship):
                (x, y), (_, down) = self.camera.cell(place), _ARROW_CELLS[ship.heading]
                self._put(x - 1, y + down, _PROWS[ship.heading], self.palette.sides[ship.side], marks=0)

    def _bow(self, x: int, y: int, ship: Ship) -> None:
        if self._has_prow(ship):
            self._put(x, y, ARROWS[ship.heading], self.palette.space, self.palette.bright)
        else:
            self._put(x, y, ARROWS[ship.heading], self.palette.sides[ship.side])

    def _stack(self, place: Hex, ships: Sequence[Ship]) -> None:
        x, y = self.camera.cell(place)
        ships = sorted(ships, key=lambda ship: ship.id not in (self.overlay.selected, self.overlay.studied))
        first, zoom = ships[0], self.camera.zoom
        if not self._is_on_screen(place):
            self._edge_marker(x, y, first)
            return
        row, left = y + self._counter_row(place), x - 2
        if zoom is OVERVIEW or len(ships) > 1:
            shown = ships[: min(2, zoom.down)]
            for line, ship in enumerate(shown, y):
                more = "+" if ship is shown[-1] and len(ships) > len(shown) else ""
                mark = (ship.id + more).ljust(1 if zoom is OVERVIEW else 2)
                self._counter(x - 1, line, ARROWS[ship.heading] + mark, ship)
        elif zoom is CLOSE:
            self._close_up(x, y, first)
            row, left = y + 2, x - 4
        else:
            across, down = _ARROW_CELLS[first.heading]
            self._bow(x + across, y + down, first)
            self._counter(x - 1, row, f"{first.id}×{first.craft}" if first.craft > 1 else first.id.center(3), first)
        if first.id == self.overlay.selected:
            self._put(left, row, "►", self.palette.bright)
        elif first.id == self.overlay.studied:
            self._put(left, row, "►", self.palette.sides[first.side])

    def _is_on_screen(self, place: Hex) -> bool:
        """A caption takes the last row."""
        x, y = self.camera.cell(place)
        return 0 <= x < self.canvas.width and 0 <= y < self.canvas.height - 1

    def _close_up(self, x: int, y: int, ship: Ship) -> None:
        """Its silhouette, and under that its counter and a bar for its hull."""
        ink = (self.palette.sides if self._is_tracked(ship) else self.palette.tracks)[ship.side]
        shape = silhouette(ship.design.hull, ship.heading)
        for down, line in enumerate(shape):
            self._put(x - 3 + len(line) - len(line.lstrip()), y - 1 + down, line.strip(), ink, marks=0)
        across, down = bow(shape, ship.heading)
        self._put(x - 3 + across, y - 1 + down, shape[down][across], self.palette.bright, marks=0)
        mark = ARROWS[ship.heading] + (f"{ship.id}×{ship.craft}" if ship.craft > 1 else ship.id.ljust(2))
        self._counter(x - 3, y + 2, mark, ship)
        if ship.craft == 1:
            whole = ceil(_HULL_BAR * resolver_of(self.state).status(ship).fight_left)
            self._put(x - 3 + len(mark), y + 2, "■" * whole + "□" * (_HULL_BAR - whole), self.palette.sound, marks=0)

    def _edge_marker(self, x: int, y: int, ship: Ship) -> None:
        """A ship that is off screen shows on the edge, in its direction from the middle."""
        half_x, half_y = (self.canvas.width - 1) / 2, (self.canvas.height - 2) / 2
        across, down = (x - half_x) / max(1, half_x), (y - half_y) / max(1, half_y)
        scale = max(abs(across), abs(down))
        pointer = "<>"[across > 0] if abs(across) == scale else "^v"[down > 0]
        text = f"{ship.id}>" if pointer == ">" else pointer + ship.id
        column = min(round(half_x * (1 + across / scale)), self.canvas.width - len(text))
        cells = [(column + offset, round(half_y * (1 + down / scale))) for offset in range(len(text))]
        if self.edge_markers.keys().isdisjoint(cells):  # in a crowd, a few that can be read serve better than all
            self.edge_markers |= {(x + dx, y): ship.at for x, y in cells for dx in (-1, 0, 1)}
            self.canvas.write(*cells[0], text, self.palette.sides[ship.side], self.palette.space, BOLD)

    def _labels(self) -> None:
        """The target's label finds a clear side if it can. Any other is left out unless it is plainly its ship's."""
        labels, aim, selected = self.overlay.labels, self.overlay.aim, self.overlay.selected
        target_side = enemy_of(self.state.ships[selected].side) if selected else 0
        for place in sorted(filter(self._is_on_screen, labels), key=lambda place: place != aim):
            (x, y), text = self.camera.cell(place), labels[place]
            gap, y = _GAPS[self.camera.zoom.across], y + self._counter_row(place)
            if (
                place not in self.stacks and self.camera.zoom is not OVERVIEW
            ):  # missiles, which have a row for each side
                gap, y = 2, y + target_side
            if place == aim:
                beside = [(x + gap, f"◄{text}"), (x - max(2, gap) - len(text), f"{text}►")]
                x, text = next((each for each in beside if self._is_clear(each[0], y, len(each[1]))), beside[0])
                self._put(x, y, text, self.palette.bright)
            elif all(ship.id != selected for ship in self.stacks.get(place, ())):
                x += gap + 1  # any closer, `1` and `34%` would read as `134%`
                if self._is_clear(x, y, len(text) + 1):
                    self._put(x, y, text, self.palette.dim)

    def _is_clear(self, x: int, y: int, width: int) -> bool:
        return 0 <= x <= self.canvas.width - width and self._taken.isdisjoint((x + dx, y) for dx in range(width))

    def _put(self, x: int, y: int, text: str, ink: str, paper: str | None = None, marks: int = BOLD) -> None:
        """Write something that no label should cover."""
        self.canvas.write(x, y, text, ink, paper, marks)
        if self.overlay.labels or self.overlay.salvo_tracks:
            self._taken.update((x + dx, y) for dx in range(len(text)))

    def brackets(self, place: Hex) -> tuple[int, int, int]:
        """The columns of the cursor's brackets, and their row."""
        (x, y), gap = self.camera.cell(place), _GAPS[self.camera.zoom.across]
        return x - max(2, gap), x + gap, y + self._counter_row(place)

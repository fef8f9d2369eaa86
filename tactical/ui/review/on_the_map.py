"""A turning point on the map. For a mistake, it shows the better order on what its side could see."""

from collections import Counter
from typing import ClassVar

from rich.text import Text

from tactical.battle.legs import trace
from tactical.battle.orders import DeployOrder, FireOrder, LaunchOrder, MoveOrder, Order, SpecialOrder
from tactical.battle.setup import SIDES
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.lab.review import telling
from tactical.lab.review.order_words import move_of, part_of
from tactical.play.news import News
from tactical.report.naming import called
from tactical.saves.timeline import Timeline
from tactical.ui.board.board import Board
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.playback import Playback
from tactical.ui.board.screen import BoardScreen
from tactical.ui.help.look_up import look_up
from tactical.ui.look.text import Command, Hint, Part, heading, row, wrapped
from tactical.ui.navigation import Quit, ResumeBattle
from tactical.ui.review.turning_points import TurningPoints
from tactical.ui.widgets.lists import cycled


class TurningPointScreen(BoardScreen):
    OWN_KEYS: ClassVar[dict[str, str]] = {"b": "compare", "t": "retry"}

    def __init__(self, points: TurningPoints) -> None:
        super().__init__()
        self.points, save = points, points.save
        timeline = Timeline(save.header.setup, save.records)
        self._news = {side: News(save.header.setup, timeline, side) for side in (None, *SIDES)}
        self.board = Board(self, self, self._playback())
        self.board.shading.mount = None
        self._settle()

    def _playback(self) -> Playback:
        point = self.points.chosen
        playback = Playback(self._news[point.side if point.better else None])
        playback.seek_position(point.position)
        return playback

    def _settle(self) -> None:
        point, board = self.points.chosen, self.board
        self.as_given = False
        own = next((ship.id for ship in board.view.fleet(point.side)), board.inspected)
        board.inspected = (point.better and point.better.ship) or own

    @property
    def order(self) -> Order | None:
        """The one on show."""
        better = self.points.chosen.better
        if better is None:
            return None
        return better.given if self.as_given else better.order

    # What the board shows

    def banner(self) -> Part:
        return (" TURNING POINT " if not self.order else " AS GIVEN " if self.as_given else " BETTER ORDER ", "current")

    def hints(self) -> list[Hint]:
        compare = [Hint("b", "better order" if self.as_given else "as given", "compare")] if self.order else []
        return [*compare, *self.points.hints(), Hint("Tab", "ship", "next_ship"), Hint("Esc", "back", "back")]

    def orders(self, width: int) -> Orders | None:
        view, ship = self.board.view, self.board.ship
        if self.order is None or ship.side != self.points.chosen.side or self.order.give_up:
            return None
        words = row((f"{called(view, ship.id).text}: ", "strong"), part_of(view, ship, self.order), ".")
        return Orders(title="AS GIVEN" if self.as_given else "BETTER ORDER", notes=wrapped(words, width - 1))

    def overlay(self) -> Overlay:
        return _drawn(self.board.view, self.board.inspected, self.order)

    def notice_rows(self, width: int) -> list[Text]:
        points, point = self.points, self.points.chosen
        swing = telling.swing(point, points.side or 0)
        said = [*wrapped(point.says, width - 1), *(wrapped(point.better.says, width - 1) if point.better else [])]
        top = heading(f"ROUND {point.round}, {swing}", f"turning point {points.number + 1} of {len(points.all)}", width)
        return [top, *(row(" ", each) for each in said)]

    # Keys and clicks

    def obey(self, command: Command) -> None:
        board = self.board
        board.message = ""
        if board.look(command) or look_up(command, board):
            return
        match command:
            case Command("next_ship" | "previous_ship" as name):
                ships = [ship.id for ship in board.view.in_action()]
                board.inspected = cycled(ships, board.inspected, 1 if name == "next_ship" else -1)
            case Command("contact", str(ship)):
                board.inspected = ship
            case Command("compare"):
                self.as_given = not self.as_given
            case Command("retry") if save := self.points.retried():
                self.post_message(ResumeBattle(self, save))
            case Command("back"):
                self.dismiss()
                return
            case Command("quit"):
                self.post_message(Quit(self))
            case _ if self.points.choose(command):
                board.turn_to(self._playback())
                self._settle()
        board.draw_map()
        board.map.fit()

    def pick(self, place: Hex) -> None:
        self.board.inspect(place)

    def wheel_over_panels(self, by: int) -> None:
        self.take(Command("right" if by > 0 else "left"))


def _drawn(view: State, ship_id: str, order: Order | None) -> Overlay:
    """Where all of an order's moves end, and the selected ship's course or aim."""
    ship = view.ships[ship_id]
    nearest = [enemy.at for enemy in view.enemies_of(ship)[:1]]
    if isinstance(order, MoveOrder):
        movers = [view.ships[move.ship] for move in order.moves]
        courses = {each.id: trace(each.at, each.heading, move_of(each, order).legs) for each in movers}
        own = courses.get(ship_id)
        return Overlay(
            selected=ship_id,
            path=own.path if own else (),
            ghosts={mover: (course.at, course.heading) for mover, course in courses.items()},
            moves=order.moves,
            focus=(*([own.at] if own else []), ship.at, *nearest),
        )
    aimed = Counter[Hex]()
    for target, count in _targets(ship_id, order):
        aimed[view.unit(target).at] += count
    lays = order.lays if isinstance(order, LaunchOrder) else ()
    return Overlay(
        selected=ship_id,
        aim=max(aimed, key=aimed.__getitem__, default=None),
        labels={place: f"×{count}" for place, count in aimed.items()},
        goals=tuple(lay.at for lay in lays),
        focus=(ship.at, *aimed, *nearest),
    )


def _targets(ship: str, order: Order | None) -> list[tuple[str, int]]:
    """Each with the mounts, missiles or troops that go at it."""
    match order:
        case FireOrder():
            return [(shot.target, 1) for shot in order.shots if shot.ship == ship]
        case LaunchOrder() | DeployOrder():
            return [(launch.target, launch.count) for launch in order.launches if launch.ship == ship]
        case SpecialOrder():
            return [(each.target, each.count) for each in order.specials if each.ship == ship and each.target]
    return []

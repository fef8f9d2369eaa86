"""What every draft does: go from ship to ship, take commands, and undo them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from rich.text import Text

from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.rules.legality import require
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Command, Hint, clickable, selectable
from tactical.ui.widgets.lists import cycled

K = TypeVar("K")
V = TypeVar("V")


class Draft(ABC, Generic[K, V]):
    """A command named `hold` runs `do_hold`. One that cannot be obeyed raises IllegalOrder, and changes nothing."""

    def __init__(self, view: State, ships: Iterable[str], choices: dict[K, V]) -> None:
        self.view = view
        self.ships = list(dict.fromkeys(ships))
        self.choices = choices
        self.suggested = dict(choices)
        self.aided = True
        """Whether the player has been shown the captain's suggestion."""
        self._withheld: dict[K, V] = {}
        self.accepted: tuple[str, ...] = ()
        self.ship_id = self.ships[0]
        self.row = 0
        self._history: list[tuple[dict[K, V], tuple[str, ...], str, int]] = []

    @abstractmethod
    def order(self) -> Order: ...

    @abstractmethod
    def panel(self, width: int) -> Orders: ...

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    def without_advice(self) -> dict[K, V]:
        """What the ships do if nobody thinks for them."""
        return self.choices

    def withhold_advice(self) -> None:
        """Before the draft is first shown. The command `suggest` brings the advice out."""
        self._withheld = self.suggested
        self.choices = dict(self.without_advice())
        self.suggested, self.aided = dict(self.choices), False

    def overlay(self) -> Overlay:
        return Overlay(selected=self.ship_id)

    def row_count(self) -> int:
        return 1

    def disaster(self) -> str | None:
        """What the player should confirm before this order goes."""
        return None

    def committed(self) -> None:
        """The order has gone."""

    def prompt(self) -> list[Hint] | None:
        """If the draft is in the middle of a question, its keys. Then it takes every command."""
        return None

    def answer(self, command: Command) -> None:
        raise NotImplementedError

    def pick(self, place: Hex) -> None:
        """A hex was clicked, or picked with the cursor."""
        raise IllegalOrder("There is nothing to choose on the map in this step.")

    @property
    def ship(self) -> Ship:
        return self.view.ships[self.ship_id]

    @property
    def progress(self) -> str:
        return f"{self.ships.index(self.ship_id) + 1} of {len(self.ships)}"

    @property
    def waiting(self) -> list[str]:
        """The other ships whose orders have not been accepted."""
        return [ship for ship in self.ships if ship not in (*self.accepted, self.ship_id)]

    def takes(self, command: Command) -> bool:
        return hasattr(self, f"do_{command.name}")

    def obey(self, command: Command) -> None:
        if self._is_stale(command):
            return
        if command.name == "suggest" and not (self.aided or self.prompt()):
            self.suggested, self.aided = self._withheld, True
        if self.prompt():
            self._edit(lambda: self.answer(command))
        elif command.name == "undo":
            require(self._history, "Nothing to undo in this step.")
            self.choices, self.accepted, self.ship_id, self.row = self._history.pop()
        elif action := getattr(self, f"do_{command.name}", None):
            self._edit(lambda: action(command.value))
        else:
            raise IllegalOrder(f"That key does nothing in this step. Press {label('help')} for the keys.")

    def _is_stale(self, command: Command) -> bool:
        """A click carries its row or its ship, which a key that came just before it may have taken away."""
        if command.name == "select":
            return command.value not in self.ships
        return isinstance(command.value, int) and not 0 <= command.value < self.row_count()

    def click(self, place: Hex) -> None:
        self._edit(lambda: self.pick(place))

    def scroll(self, by: int) -> None:
        """The wheel goes through the panel's rows, and stops at either end."""
        self._edit(lambda: self.do_row(max(0, min(self.row + by, self.row_count() - 1))))

    def accept(self) -> bool:
        """Accept this ship's orders and go on to the next. True once there is none left."""
        waiting = self.waiting

        def go_on() -> None:
            self.accepted += (self.ship_id,)
            self.do_select(waiting[0])

        if waiting:
            self._edit(go_on)
        return not waiting

    def _edit(self, change: Callable[[], None]) -> None:
        before = (dict(self.choices), self.accepted, self.ship_id, self.row)
        change()
        if (self.choices, self.accepted) != before[:2]:
            self._history.append(before)

    def do_select(self, ship: str) -> None:
        self.ship_id, self.row = ship, 0

    def do_next_ship(self, _: object) -> None:
        self.do_select(cycled(self.ships, self.ship_id, 1))

    def do_previous_ship(self, _: object) -> None:
        self.do_select(cycled(self.ships, self.ship_id, -1))

    def do_row(self, row: int) -> None:
        self.row = row

    def do_up(self, _: object) -> None:
        self.do_row((self.row - 1) % self.row_count())

    def do_down(self, _: object) -> None:
        self.do_row((self.row + 1) % self.row_count())

    def do_suggest(self, _: object) -> None:
        self.choices = dict(self.suggested)

    def selectable_rows(self, texts: Iterable[Text], width: int) -> list[Text]:
        """The panel's rows, with the cursor on one and a click on any."""
        return [
            clickable(selectable(text, number == self.row, width), "row", number) for number, text in enumerate(texts)
        ]

    def clicked_row(self, value: object) -> None:
        """A click on a cell carries its row; a key carries none."""
        if isinstance(value, int):
            self.row = value

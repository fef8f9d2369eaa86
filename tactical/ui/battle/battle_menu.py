"""The menu that Esc opens in a battle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult

from tactical.ui.battle.controls import Controls
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Command, Hint, heading, row, wrapped
from tactical.ui.navigation import OpenSettings, Quit, Rematch, ShowMenu
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDTH = 56


class MenuItem(NamedTuple):
    name: str
    about: str
    take: Callable[[], object]
    is_final: bool = False


class BattleMenu(CommandScreen):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self.choices = ChoiceList(one_click=True)
        self._confirming: MenuItem | None = None

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "title")
        yield self.choices
        yield Rows(self.palette, "about")
        yield Rows(self.palette, "keys")

    def battle_items(self) -> list[MenuItem]:
        """Those that only give orders, and so suit a guest too."""
        controls = self._controls
        items = [MenuItem("Go on", "Back to the battle.", self.dismiss)]
        if handed := controls.handed_over:
            about = f"Give the orders yourself again for {', '.join(ship.name for ship in handed)}."
            items.append(MenuItem("Take back command", about, partial(self._leave_to, controls.take_back_command)))
        if controls.may_give_up:
            cost = "You lose the battle, but keep your ships."
            if controls.seat.for_keeps:
                cost = "The mission fails. If half your ships get away, it costs only half a chance."
            withdrawal = (
                "This step's orders go as they stand. Then every ship runs, and those that last the round get away. "
                f"One that cannot steer surrenders. {cost}"
            )
            items.append(MenuItem("Withdraw the fleet", withdrawal, partial(self._leave_to, controls.withdraw), True))
        if controls.may_give_up and not controls.seat.for_keeps:  # there it would give up every ship
            concede = partial(self._leave_to, controls.concede)
            items.append(MenuItem("Concede", "The battle ends now, as a defeat.", concede, is_final=True))
        return items

    @property
    def items(self) -> list[MenuItem]:
        settings = MenuItem("Settings", "Colours, animation and keys.", lambda: self.post_message(OpenSettings(self)))
        if self._controls.seat.for_keeps:
            leave = MenuItem("Sector map", "The battle is saved, and waits for you there.", self._to_main_menu)
            return [*self.battle_items(), settings, leave]
        return [
            *self.battle_items(),
            MenuItem("Restart", "The same battle with fresh dice. This one stays saved.", self._restart, is_final=True),
            settings,
            MenuItem("Main menu", "The battle is saved, and Continue returns to it.", self._to_main_menu),
        ]

    def _leave_to(self, act: Callable[[], None]) -> None:
        self.dismiss()
        act()

    def _restart(self) -> None:
        self.post_message(Rematch(self))

    def _to_main_menu(self) -> None:
        self.post_message(ShowMenu(self))

    def obey(self, command: Command) -> None:
        confirming, self._confirming = self._confirming, None
        if confirming:
            if command.name == "yes":
                confirming.take()
        elif command.name in ("accept", "row"):
            item = self.items[self.choices.cursor]
            if item.is_final:
                self._confirming = item
            else:
                item.take()
        elif command.name == "back":
            self.dismiss()
        elif command.name == "quit":
            self.post_message(Quit(self))
        else:
            self.choices.obey(command)

    def redraw(self) -> None:
        view, items = self._controls.playback.view, self.items
        self.rows("title").show([heading(view.terms.name, f"round {view.round}", _WIDTH), row()])
        self.choices.show([row(" ", item.name) for item in items])
        self.choices.styles.height = len(items)
        about = [row(), *wrapped((items[self.choices.cursor].about, "dim"), _WIDTH - 2)[:5]]
        hints = [Hint("↑↓", "choose", "up down"), Hint("Enter", "do it", "accept"), Hint("Esc", "go on", "back")]
        if self._confirming:
            about += [row(), row((f"{self._confirming.name}? Press {label('yes')} to confirm.", "warning"))]
            hints = [Hint("y", self._confirming.name.lower(), "yes"), Hint("Esc", "think again", "back")]
        self.rows("about").show([row("  ", each) for each in about])
        self.rows("keys").show([keys_bar(hints, self.size.width)])

"""The menu that Esc opens in a hosted battle."""

from collections.abc import Callable
from functools import cached_property, partial

from tactical.ai import BOTS
from tactical.hosting.table import Place
from tactical.ui.battle.battle_menu import BattleMenu, MenuItem
from tactical.ui.battle.controls import Controls
from tactical.ui.navigation import OpenSettings, Quit, ShowMenu


class HostedMenu(BattleMenu):
    def __init__(self, controls: Controls, place: Place, invite: Callable[[], None] | None) -> None:
        super().__init__(controls)
        self._place, self._invite = place, invite

    @cached_property
    def items(self) -> list[MenuItem]:
        """As they were when it opened. The battle goes on behind it, and no item may move under the cursor."""
        items = [*self.battle_items(), *self._about_the_opponent()]
        if self._invite:
            about = "The command that your friend types, and this computer's fingerprint."
            items.append(MenuItem("Invitation", about, partial(self._leave_to, self._invite)))
        items.append(MenuItem("Settings", "Colours, glyphs, animation and keys.", self._open_settings))
        if self._place.seat.guest:
            return [*items, MenuItem("Leave", "The same command brings you back.", self._quit)]
        return [*items, MenuItem("Main menu", "The battle is saved, and keeps its codes.", self._to_main_menu)]

    def _about_the_opponent(self) -> list[MenuItem]:
        place, opponent = self._place, self._place.opponent
        if opponent.stand_in:
            about = f"The battle waits for {opponent.name} again."
            return [MenuItem(f"Stop the {opponent.stand_in}", about, partial(self._leave_to, place.wait_for_opponent))]
        if not place.may_seat_a_bot:
            return []
        about = f"It plays until {opponent.name} connects, and its orders stand."
        return [
            MenuItem(
                f"Hand their seat to the {bot}", about, partial(self._leave_to, partial(place.seat_a_bot, bot)), True
            )
            for bot in BOTS
        ]

    def _open_settings(self) -> None:
        self.post_message(OpenSettings(self))

    def _quit(self) -> None:
        self.post_message(Quit(self))

    def _to_main_menu(self) -> None:
        self.post_message(ShowMenu(self))

"""What battles and replays share: the display, and the keys and clicks that only look about it."""

from functools import partial

from tactical.hexes import Heading, Hex
from tactical.ui.board.display import Display
from tactical.ui.board.log import LogPage
from tactical.ui.board.map.shading import next_choice
from tactical.ui.board.map.widget import HexClicked
from tactical.ui.board.panels.sheet import sheet
from tactical.ui.help import help_for
from tactical.ui.help.reference import reference_pages
from tactical.ui.look.text import Command
from tactical.ui.navigation import OpenSettings
from tactical.ui.widgets.page import Page

_CURSOR_STEPS = {
    "up": (Heading.N, Heading.N),
    "down": (Heading.S, Heading.S),
    "left": (Heading.SW, Heading.NW),
    "right": (Heading.SE, Heading.NE),
}
"""From an even column and from an odd one: left and right zigzag, and so keep to one row of the screen."""


class Board(Display):
    def pick(self, place: Hex) -> None:
        there = [each.id for each in self.view.ships.values() if each.at == place and each.on_the_map]
        if there:
            self.inspected = there[(there.index(self.inspected) + 1) % len(there) if self.inspected in there else 0]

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
                self.shaded = next_choice(self.overlay(), self.view.ships[selected], self.shaded)
                self.message = "Arcs hidden." * (self.shaded is None)
            case "sheet":
                self.open_sheet(selected)
            case "log":
                self.app.push_screen(LogPage(self.beats[: self.told], partial(help_for, self, "dice")))
            case "reference":
                self.app.push_screen(reference_pages())
            case "settings":
                self.post_message(OpenSettings(self))
            case "help":
                self.app.push_screen(help_for(self, command.value))
            case _:
                return False
        return True

    def open_sheet(self, ship_id: str) -> None:
        listed = [each.id for each in self.view.ships.values() if each.craft or each.id == ship_id]
        writers = [partial(sheet, self.view, self.view.ships[each], self.viewer) for each in listed]
        self.app.push_screen(Page("SHIP", writers, "sheet", first=listed.index(ship_id)))

    def take(self, command: Command) -> None:
        """A step of the cursor redraws only what it touches."""
        if not (self.cursor and command.name in _CURSOR_STEPS and self.is_active and not self.cramped):
            super().take(command)
            return
        self.cursor, self.message = self.cursor.ahead(_CURSOR_STEPS[command.name][self.cursor.q % 2]), ""
        self.map.keep_in_view([self.cursor])
        self.draw_pointer()

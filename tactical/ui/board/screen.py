"""A screen that is filled by a board, to which it passes Textual's calls."""

from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from tactical.ui.board.board import Board
from tactical.ui.board.map.widget import HexClicked
from tactical.ui.look.text import Command
from tactical.ui.widgets.base_screen import CommandScreen

_GRID = ("top", "map", "side", "second", "notice", "keys")


class BoardScreen(CommandScreen):
    board: Board

    def compose(self) -> ComposeResult:
        return self.board.widgets()

    def redraw(self) -> None:
        self.board.draw()

    def restyle(self) -> None:
        self.board.restyle()
        super().restyle()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Once the widgets are laid out over every cell, the screen need not draw itself behind them."""
        covered = sum(child.outer_size.area for child in self.children if child.id in _GRID)
        return [] if covered == self.outer_size.area else super().render_lines(crop)

    def take(self, command: Command) -> None:
        if self.is_active and not self.cramped and self.board.step_cursor(command):
            return
        super().take(command)

    def on_hex_clicked(self, message: HexClicked) -> None:
        if self.is_active and not self.board.veiled:
            self.board.click(message.place, message.asking)

    def wheel(self, by: int, over: str | None) -> None:
        if over == "map":
            self.board.map.zoom(-by, wrap=False)
        else:
            self.wheel_over_panels(by)
        self.redraw()

    def wheel_over_panels(self, by: int) -> None:
        raise NotImplementedError

"""Snapshots of one fixed position. After a change that is meant, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest
from rich.console import Console
from textual.strip import Strip

from tactical.battle.setup import Terrain
from tactical.hexes import CENTRE, Heading, Hex
from tactical.play.news import News
from tactical.saves.timeline import Timeline
from tactical.settings.options import Settings
from tactical.settings.storage import save_settings
from tactical.ui.board.board import Board
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.scene import Effect, Overlay
from tactical.ui.board.playback import Playback
from tactical.ui.board.screen import BoardScreen
from tactical.ui.look.palette import NO_COLOUR, TRUE_COLOUR
from tactical.ui.look.text import Hint
from tests.factories import design, placed, setup_of, turret

PLOT = Overlay(
    selected="A",
    path=(Hex(1, -1), Hex(2, -2)),
    ghosts={"A": (Hex(2, -2), Heading.SE)},
    reachable=(Hex(2, -1), Hex(1, -2)),
    aim=Hex(6, -5),
    labels={Hex(6, -5): "72%", Hex(7, -4): "28%"},
    focus=(CENTRE, Hex(7, -4)),
)
BEAM = Overlay(effect=Effect("beam", CENTRE, Hex(6, -5), 0, 0.8, "2 hits"), focus=PLOT.focus)
BLAST = Overlay(effect=Effect("blast", Hex(6, -5), Hex(6, -5), 1, 0.3, "DESTROYED"), focus=(Hex(6, -5),))


class Still(BoardScreen):
    def __init__(self, shown):
        ship = design(weapons=[turret(barrels=2)])
        red = [placed(ship, at, "SW", name=name) for at, name in (((6, -5), "Briar"), ((7, -4), "Cress"))]
        red.append(placed(ship, (28, -14), "NW", name="Dock"))
        terrain = [Terrain("planet", Hex(5, 0), 1), Terrain("debris", Hex(-2, 3))]
        setup = setup_of(placed(ship, heading="NE", speed=2, name="Aster"), red, terrain=terrain)
        super().__init__()
        self.board = Board(self, self, Playback(News(setup, Timeline(setup, []), 0)))
        self.shown = shown

    def banner(self):
        return "BLUE to act "

    def hints(self):
        return [Hint("Space", "commit", "commit"), Hint("?", "help", "help")]

    def orders(self, width):
        return None

    def notice_rows(self, width):
        return []

    def overlay(self):
        return self.shown


@pytest.mark.parametrize(
    ("name", "shown", "size", "palette", "settings"),
    [
        ("plot", PLOT, (120, 36), TRUE_COLOUR, Settings()),
        ("plot-overview-no-colour", PLOT, (80, 24), NO_COLOUR, Settings(zoom="overview")),
        ("beam-ascii", BEAM, (80, 24), NO_COLOUR, Settings(glyphs="ascii")),
        ("blast-close", BLAST, (80, 24), TRUE_COLOUR, Settings(zoom="close")),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_the_look(sit_down, name, shown, size, palette, settings):
    async def script(player):
        await player.app.push_screen(Still(shown))
        await player.settle()
        await player.settle()
        picture = "".join(line.rstrip() + "\n" for line in player.text.splitlines())
        kept = Path(__file__).with_name("snapshots") / f"{name}.txt"
        if os.environ.get("UPDATE_SNAPSHOTS"):
            kept.write_text(picture, "utf-8")
        assert picture == kept.read_text("utf-8")

    save_settings(settings)
    sit_down(None, script, size, palette)


def test_a_row_of_the_map_draws_and_crops_as_an_ordinary_strip_would():
    canvas, console = Canvas(9, 1, TRUE_COLOUR), Console(color_system="truecolor")
    canvas.write(2, 0, " A ", "#000000", "#56b4e9")
    row = canvas.overwritten(canvas.rows()[0], 5, 0, "]", "#ffffff")
    assert row.render(console).count("48;2;86;180;233m A ") == 1
    assert row.crop(3, 7).text == "A ] "
    assert row.crop(2, 5).render(console) in row.render(console)
    assert Strip.join(row.divide([4, 9])).text == row.text == "   A ]   "

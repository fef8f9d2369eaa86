"""The battles that a run has fought, each to read about, replay or review."""

from functools import partial
from typing import ClassVar

from rich.text import Text

from tactical.campaign.battles import PLAYER, title_of
from tactical.campaign.run import Fought
from tactical.campaign.run_file import RunFile
from tactical.files.finding import FileError
from tactical.saves.loading import read_save
from tactical.ui.campaign.pages import debrief
from tactical.ui.look.text import Command, Hint, row, spread
from tactical.ui.navigation import ReplayBattle
from tactical.ui.review.page import ReviewPage
from tactical.ui.shipyard.frame import Frame
from tactical.ui.widgets.page import Page


class BattleList(Frame):
    BADGE = "BATTLES"
    NOTE_ROWS = 2
    OWN_KEYS: ClassVar[dict[str, str]] = {"w": "review"}

    def __init__(self, file: RunFile) -> None:
        super().__init__()
        self.file = file

    def on_mount(self) -> None:
        history = self.file.run.history
        self.choices.show([partial(_row, each) for each in history], len(history) - 1)

    def obey(self, command: Command) -> None:
        self.message, number = None, self.choices.cursor + 1
        try:
            match command.name:
                case "accept" | "row":
                    self.post_message(ReplayBattle(self, read_save(self.file.battle_path(number))))
                case "review":
                    self.app.push_screen(ReviewPage(read_save(self.file.battle_path(number)), [PLAYER]))
                case "sheet":
                    self.app.push_screen(
                        Page("Debrief", [partial(debrief, self.file.run.history[number - 1])], "sheet")
                    )
                case "back" | "quit":
                    self.dismiss()
                case _:
                    self.choices.obey(command)
        except FileError as error:
            self.say(str(error), "bad")

    def redraw(self) -> None:
        run, left = self.file.run, 34 if self.size.width < 110 else 44
        pane = debrief(run.history[self.choices.cursor], self.size.width - left - 3)
        hints = [Hint("Enter", "replay", "accept"), Hint("w", "review", "review"), Hint("i", "debrief", "sheet")]
        note = ("You may take command in a replay, to see what might have been. The run does not change.", "dim")
        self.show(
            (run.campaign.name, "strong"),
            "",
            left,
            pane,
            [note],
            [Hint("↑↓", "choose", "up down"), *hints, Hint("Esc", "back", "back")],
        )


def _row(fought: Fought, width: int) -> Text:
    mission = fought.sortie.mission
    result = (fought.result, "good" if fought.result == "won" else "bad")
    return spread(row((f" {mission.stage + 1} ", "dim"), title_of(mission)), row(" ", result, " "), width)

"""The help: the phase in hand, the keys, and the rule and working behind each number on screen."""

from typing import TYPE_CHECKING

from tactical.report.story import Beat
from tactical.ui.help.screen import HelpScreen
from tactical.ui.help.topic import Subject

if TYPE_CHECKING:
    from tactical.ui.board.board import Board


def help_for(board: "Board", topic: object = None, beat: Beat | None = None) -> HelpScreen:
    """The help for what a board shows, opened at a topic if one is named. The dice are the beat's, or the latest."""
    subject = Subject(
        view=board.view,
        viewer=board.viewer,
        ship=board.view.ships[board.overlay().selected or board.inspected],
        draft=board.draft,
        beats=board.beats[: board.told],
        records=board.timeline.records,
        beat=beat,
    )
    return HelpScreen(subject, topic)

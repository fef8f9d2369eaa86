"""The pages that explain a board: its help, its log and the equipment tables."""

from functools import partial
from typing import Any

from tactical.report.beat import Beat
from tactical.ui.board.board import Board
from tactical.ui.board.log import LogPage
from tactical.ui.drafts.draft import Draft
from tactical.ui.help.reference import reference_pages
from tactical.ui.help.screen import HelpScreen
from tactical.ui.help.topic import Subject
from tactical.ui.look.text import Command


def look_up(command: Command, board: Board, draft: Draft[Any, Any] | None = None) -> bool:
    """Open the page that a command asks for, and say whether it asked for one."""
    app = board.screen.app
    match command.name:
        case "help":
            app.push_screen(_help_for(board, draft, command.value))
        case "log":
            app.push_screen(LogPage(board.playback.shown, partial(_help_for, board, draft, "dice")))
        case "reference":
            app.push_screen(reference_pages())
        case _:
            return False
    return True


def _help_for(board: Board, draft: Draft[Any, Any] | None, topic: object, beat: Beat | None = None) -> HelpScreen:
    """Opened at a topic if one is named. The dice are the beat's, or the latest."""
    subject = Subject(
        view=board.view, viewer=board.viewer, ship=board.ship, draft=draft, beats=board.playback.shown, beat=beat
    )
    return HelpScreen(subject, topic)

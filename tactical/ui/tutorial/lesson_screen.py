"""A lesson: a battle's board and controls, with the coach under the map."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rich.text import Text

from tactical.hexes import Hex
from tactical.ui.battle.controls import HELP, Controls
from tactical.ui.board.board import Board
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.playback import Playback
from tactical.ui.board.screen import BoardScreen
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Command, Hint, Part
from tactical.ui.tutorial import coach
from tactical.ui.tutorial.drill import pupils_seat
from tactical.ui.tutorial.lesson import Advice, advice
from tactical.ui.tutorial.lessons import LESSONS
from tactical.ui.tutorial.progress import remember

_LEFT_OUT = ("power", "stop_always", "hand_over", "run_on")
"""Commands that change which steps stop, as the script alone may."""


class LessonScreen(BoardScreen):
    def __init__(self, number: int, seed: int, go_to: Callable[[int], None]) -> None:
        """`go_to` opens a lesson by its number, once this one has closed."""
        super().__init__()
        self.number, self.go_to, self.lesson = number, go_to, LESSONS[number]()
        seat = pupils_seat(self.lesson, seed)
        self.board = Board(self, self, Playback(seat.news))
        self.controls = Controls(seat, self.board, self.board.playback, prepare=self._prepare, asks_everything=True)
        self.paused = False
        self._ticked: set[str] = set()
        """Goals are ticked once the player has seen them met."""
        self._last_given = ""

    def on_mount(self) -> None:
        self.run_worker(self._play())

    def on_screen_resume(self) -> None:
        """The coach has something new to say once a page has been read."""
        self.redraw()

    async def _play(self) -> None:
        await self.controls.play()
        self._ticked = set(self.lesson.met)
        self.board.message = remember(self.lesson.id) if self.lesson.passed else ""
        self.redraw()

    def _prepare(self, draft: Draft[Any, Any]) -> None:
        self.lesson.prepare(draft)
        self._ticked, self._last_given = set(self.lesson.met), ""

    @property
    def advice(self) -> Advice | None:
        """None when there is no order to give."""
        if (editor := self.controls.editor) is None:
            return None
        if editor.confirming:
            return advice(editor.confirming, "back", "to think again")
        if self.board.cursor and not editor.question():
            return advice("The arrows now move the hex cursor, which says what is in a hex.", "back", "to put it away")
        return self.lesson.advise(editor.draft)

    @property
    def ways_on(self) -> dict[str, str]:
        """The commands of a lesson that is paused or over, and what each does."""
        onward = "next lesson" if self.number + 1 < len(LESSONS) else "First Contact"
        if not self.controls.finished:
            return {"back": "go on", "undo": "restart", "suggest": "skip", "quit": "leave"}
        if self.lesson.passed:
            return {"accept": onward, "undo": "again", "quit": "leave"}
        return {"accept": "try again", "suggest": onward, "quit": "leave"}

    # What the board shows

    def banner(self) -> Part:
        if self.controls.finished:
            return (" LESSON PASSED " if self.lesson.passed else " LESSON OVER ", "current")
        return (" YOUR ORDERS ", "first_counter") if self.controls.draft else ""

    def hints(self) -> list[Hint]:
        controls = self.controls
        leaving = Hint("q", "leave" if controls.finished or self.paused else "pause", "quit")
        if controls.finished:
            return [Hint("l", "log", "log"), Hint("i", "sheets", "sheet"), leaving, HELP]
        if self.paused or controls.draft is None:
            return [leaving]
        if controls.asking:
            return controls.hints()
        first, *rest = (hint for hint in controls.hints() if hint.command not in (*_LEFT_OUT, "quit", "back"))
        return [first, leaving, *rest]

    def orders(self, width: int) -> Orders | None:
        return self.controls.orders(width)

    def overlay(self) -> Overlay:
        overlay, beacon = self.controls.overlay(), self.lesson.beacon
        if beacon is None or self.controls.draft is None:
            return overlay
        return replace(overlay, goals=(beacon,), focus=(*overlay.focus[:2], beacon))

    def notice_rows(self, width: int) -> list[Text]:
        lesson, news = self.lesson, " ".join(self.lesson.news)
        keys = [coach.offer(*way) for way in self.ways_on.items()]
        if self.controls.finished:
            words = lesson.moral if lesson.passed else lesson.spoiled(self.board.view)
        elif self.paused:
            news, words = "", "Paused. You can start this lesson again, skip it, or leave for the list of lessons."
        elif now := self.advice:
            words, keys = now.why, [coach.prompt(now, again=now.press == Command(self._last_given))]
        else:
            news, words, keys = "", "Watch the map and the log.", [coach.offer("commit", "skips ahead")]
        return coach.coach_rows(lesson, f"{self.number + 1}/{len(LESSONS)}", self._ticked, news, words, keys, width)

    # Keys and clicks

    def obey(self, command: Command) -> None:
        board, controls = self.board, self.controls
        if self.cramped:  # only the quit key gets here
            self.leave()
        elif controls.finished:
            board.message = ""
            if not controls.look(command):
                self._go_by(command.name)
        elif self.paused:
            self.paused = False
            self._go_by(command.name)
        elif not controls.asking and (command.name == "quit" or (command.name == "back" and not board.cursor)):
            self.paused, board.playback.hurry = True, controls.draft is None
            board.message, board.cursor = "", None
        elif command.name in _LEFT_OUT and not controls.asking:
            board.message = "In a lesson, the crew sees to the other phases."
        else:
            self._last_given = command.name
            controls.obey(command)
            if not self.is_active:
                self.lesson.pages_read.add(command.name)

    def pick(self, place: Hex) -> None:
        self.controls.pick(place)

    def wheel_over_panels(self, by: int) -> None:
        self.controls.scroll(by)

    def _go_by(self, command: str) -> None:
        if command == "back" or command not in self.ways_on:
            return
        self.leave()
        if command == "suggest" or (command == "accept" and self.lesson.passed):
            self.go_to(self.number + 1)
        elif command != "quit":
            self.go_to(self.number)

"""A lesson: a battle's board and controls, with the coach under the map."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rich.text import Text

from tactical.battle.events import HitLanded
from tactical.hexes import Hex
from tactical.ui.battle.controls import HELP, Controls
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.recap import summary_rows
from tactical.ui.board.playback import Playback
from tactical.ui.board.screen import BoardScreen
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Command, Hint, Part
from tactical.ui.tutorial import coach
from tactical.ui.tutorial.drill import pupils_seat
from tactical.ui.tutorial.features import Feature, Focus, marked
from tactical.ui.tutorial.lesson import Advice, advice
from tactical.ui.tutorial.lesson_board import LessonBoard
from tactical.ui.tutorial.lessons import LESSONS, unmet_before
from tactical.ui.tutorial.progress import remember

_LEFT_OUT = ("power", "stop_always", "hand_over", "run_on")
"""Commands that change which steps stop, as the script alone may."""


class LessonScreen(BoardScreen):
    board: LessonBoard

    def __init__(self, number: int, seed: int, go_to: Callable[[int], None]) -> None:
        """`go_to` opens a lesson by its number, once this one has closed."""
        super().__init__()
        self.number, self.go_to, self.lesson = number, go_to, LESSONS[number]()
        seat = pupils_seat(self.lesson, seed)
        self.board = LessonBoard(self, self, Playback(seat.news), self._ask_the_coach)
        self.controls = Controls(seat, self.board, self.board.playback, prepare=self._prepare, coached=True)
        self.paused = False
        self._ticked: set[str] = set()
        """Goals are ticked once the player has seen them met."""
        self._last_given = ""
        self._unmet = unmet_before(number)
        self.advice: Advice | None = None
        """None when there is no order to give."""
        self.speech = coach.Speech("", "")

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        await self.controls.play()
        self._ticked = set(self.lesson.met)
        self.board.message = remember(self.lesson.id) if self.lesson.passed else ""
        self.redraw()

    def _prepare(self, draft: Draft[Any, Any]) -> None:
        self.lesson.prepare(draft)
        self._ticked, self._last_given = set(self.lesson.met), ""

    def _ask_the_coach(self) -> Focus:
        """Once for each drawing of the board."""
        if self.board.shading.studied:
            self.lesson.looked_at.add(Feature.STUDY)
        elif self.board.shading.shows_danger:
            self.lesson.looked_at.add(Feature.DANGER)
        self.advice = self._advise()
        self.speech = self._speak()
        self._unmet -= set(self.speech.points_at)
        return Focus(self._unmet, self.speech.points_at)

    def _advise(self) -> Advice | None:
        if (editor := self.controls.editor) is None:
            return None
        if editor.confirming:
            return advice(editor.confirming, "back", "to think again")
        if not editor.question():
            shading = self.board.shading
            if self.board.cursor:
                return advice(
                    "The arrows now move the hex cursor, which says what is in a hex.", "back", "to put it away"
                )
            if shading.studied and Feature.STUDY in self._unmet:
                return advice("The map now shows an enemy's arcs, and not yours.", "back", "to go back")
            if shading.shows_danger and Feature.DANGER in self._unmet:
                return advice("The map now shows danger, and not your arcs.", "danger", "to go back")
        return self.lesson.advise(editor.draft)

    def _speak(self) -> coach.Speech:
        lesson, news = self.lesson, " ".join(self.lesson.news)
        if self.controls.finished and lesson.passed:
            return coach.Speech(news, lesson.moral, lesson.moral_points_at)
        if self.controls.finished:
            return coach.Speech(news, lesson.spoiled(self.board.view))
        if self.paused:
            return coach.Speech(
                "", "Paused. You can start this lesson again, skip it, or leave for the list of lessons."
            )
        if self.advice:
            return coach.Speech(news, self.advice.why, self.advice.points_at)
        if (beat := self.board.playback.latest) and isinstance(beat.event, HitLanded):
            return coach.Speech("", "On the right, ✦ is where the hit strikes.")
        return coach.Speech("", "Watch the map.")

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
        return [first, leaving, *(hint for hint in rest if not self.board.focus.hides_key(hint.command))]

    def orders(self, width: int) -> Orders | None:
        return self.controls.orders(width)

    def overlay(self) -> Overlay:
        overlay, beacon = self.controls.overlay(), self.lesson.beacon
        if beacon is None or self.controls.draft is None:
            return overlay
        return replace(overlay, goals=(beacon,), focus=(*overlay.focus[:2], beacon))

    def notice_rows(self, width: int) -> list[Text]:
        if self.controls.finished or self.paused:
            keys = [coach.offer(*way) for way in self.ways_on.items()]
        elif now := self.advice:
            keys = [coach.prompt(now, again=now.press == Command(self._last_given))]
        else:
            keys = [coach.offer("commit", "skips ahead")]
        number = f"{self.number + 1}/{len(LESSONS)}"
        return [*self.summary(width), *coach.coach_rows(self.lesson, number, self._ticked, self.speech, keys, width)]

    def summary(self, width: int) -> list[Text]:
        """It shares its place with the coach, so it shows only when it is spoken of, and at a lesson's end."""
        rows = summary_rows(self.board.playback.summary, width, self.size.height // 4)
        if Feature.SUMMARY in self.speech.points_at:
            return [marked(each) for each in rows]
        return rows if self.controls.finished and Feature.SUMMARY not in self._unmet else []

    # Keys and clicks

    def obey(self, command: Command) -> None:
        board, controls = self.board, self.controls
        looking = board.cursor or board.shading.studied
        if self.cramped:  # only the quit key gets here
            self.leave()
        elif controls.finished:
            board.message = ""
            if not controls.look(command):
                self._go_by(command.name)
        elif self.paused:
            self.paused = False
            self._go_by(command.name)
        elif not controls.asking and (command.name == "quit" or (command.name == "back" and not looking)):
            self.paused, board.playback.hurry = True, controls.draft is None
            board.message, board.cursor = "", None
        elif command.name in _LEFT_OUT and not controls.asking:
            board.message = "In a lesson, the crew sees to the other phases."
        else:
            self._last_given = command.name
            controls.obey(command)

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

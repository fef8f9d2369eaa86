"""A lesson on the battle screen, with the coach under the map."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rich.text import Text

from tactical.battle.decisions import Decision
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.board.map.scene import Overlay
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Command, Hint, Part
from tactical.ui.tutorial import coach
from tactical.ui.tutorial.drill import drill_game
from tactical.ui.tutorial.lesson import Advice, advice
from tactical.ui.tutorial.lessons import LESSONS
from tactical.ui.tutorial.progress import remember

_LEFT_OUT = ("power", "stop_always")
"""Commands that stop at phases which the script plays."""


class LessonScreen(BattleScreen):
    def __init__(self, number: int, seed: int, go_to: Callable[[int], None]) -> None:
        """`go_to` opens a lesson by its number, once this one has closed."""
        self.number, self.go_to, self.lesson = number, go_to, LESSONS[number]()
        super().__init__(drill_game(self.lesson, seed), "", resumed=False)
        self.paused = self.over = False
        self._ticked: set[str] = set()
        """Goals are ticked once the player has seen them met."""
        self._last_given = ""

    @property
    def stopped(self) -> bool:
        return self.over

    def open_draft(self, decision: Decision) -> Draft[Any, Any]:
        draft = super().open_draft(decision)
        self.lesson.prepare(draft)
        self._ticked, self._last_given = set(self.lesson.met), ""
        return draft

    def show_result(self) -> None:
        self.over, self.hurry, self._ticked = True, False, set(self.lesson.met)
        self.message = remember(self.lesson.id) if self.lesson.passed else ""
        self.redraw()

    @property
    def advice(self) -> Advice | None:
        """None when there is no order to give."""
        if self.draft is None:
            return None
        if self.confirming:
            return advice(self.confirming, "back", "to think again")
        if self.cursor and not self.draft.prompt():
            return advice("The arrows now move the hex cursor, which says what is in a hex.", "back", "to put it away")
        return self.lesson.advise(self.draft)

    @property
    def ways_on(self) -> dict[str, str]:
        """The commands of a lesson that is paused or over, and what each does."""
        onward = "next lesson" if self.number + 1 < len(LESSONS) else "First Contact"
        if not self.over:
            return {"back": "go on", "undo": "restart", "suggest": "skip", "quit": "leave"}
        if self.lesson.passed:
            return {"accept": onward, "undo": "again", "quit": "leave"}
        return {"accept": "try again", "suggest": onward, "quit": "leave"}

    def notice_rows(self, width: int) -> list[Text]:
        lesson, news = self.lesson, " ".join(self.lesson.news)
        keys = [coach.offer(*way) for way in self.ways_on.items()]
        if self.over:
            words = lesson.moral if lesson.passed else lesson.spoiled(self.view)
        elif self.paused:
            news, words = "", "Paused. You can start this lesson again, skip it, or leave for the list of lessons."
        elif now := self.advice:
            words, keys = now.why, [coach.prompt(now, again=now.press == Command(self._last_given))]
        else:
            news, words, keys = "", "Watch the map and the log.", [coach.offer("commit", "skips ahead")]
        return coach.coach_rows(lesson, f"{self.number + 1}/{len(LESSONS)}", self._ticked, news, words, keys, width)

    def banner(self) -> Part:
        if self.over:
            return (" LESSON PASSED " if self.lesson.passed else " LESSON OVER ", "current")
        return (" YOUR ORDERS ", "first_counter") if self.draft else ""

    def hints(self) -> list[Hint]:
        leaving, helping = (
            Hint("q", "leave" if self.over or self.paused else "pause", "quit"),
            Hint("?", "help", "help"),
        )
        if self.over:
            return [Hint("l", "log", "log"), Hint("i", "sheets", "sheet"), leaving, helping]
        if self.paused or self.draft is None:
            return [leaving]
        if self.confirming or self.draft.prompt():
            return super().hints()
        first, *rest = (hint for hint in super().hints() if hint.command not in (*_LEFT_OUT, "quit"))
        return [first, leaving, *rest]

    def overlay(self) -> Overlay:
        overlay, beacon = super().overlay(), self.lesson.beacon
        if beacon is None or self.draft is None:
            return overlay
        return replace(overlay, goals=(beacon,), focus=(*overlay.focus[:2], beacon))

    def obey(self, command: Command) -> None:
        asking = self.confirming or (self.draft and self.draft.prompt())
        if self.cramped:
            super().obey(command)
        elif self.over:
            self.message = ""
            if not self.look(command):
                self._go_by(command.name)
        elif self.paused:
            self.paused = False
            self._go_by(command.name)
        elif command.name in ("back", "quit") and not (asking or self.cursor):
            self.paused, self.hurry, self.message = True, self.draft is None, ""
        elif command.name in _LEFT_OUT and not asking:
            self.message = "In a lesson, the crew sees to the other phases."
        else:
            self._last_given = command.name
            super().obey(command)

    def on_screen_resume(self) -> None:
        """The coach has something new to say once a page has been read."""
        self.redraw()

    def look(self, command: Command) -> bool:
        if looked := super().look(command):
            self.lesson.pages_read.add(command.name)
        return looked

    def quit(self) -> None:
        self.tactical.leave(self)

    def _go_by(self, command: str) -> None:
        if command == "back" or command not in self.ways_on:
            return
        self.quit()
        if command != "quit":
            self.go_to(self.number + (command == "suggest" or (command == "accept" and self.lesson.passed)))

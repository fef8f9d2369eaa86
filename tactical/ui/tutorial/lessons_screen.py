"""The list of lessons, which ends in First Contact."""

from tactical.ai import HUMAN
from tactical.dice import fresh_seed
from tactical.scenarios.loading import load_scenario
from tactical.ui.help.screen import HelpScreen
from tactical.ui.keyboard.key_names import keyed
from tactical.ui.look.text import Command, Hint, clickable, heading, row, selectable, spread, wrapped
from tactical.ui.navigation import StartBattle
from tactical.ui.tutorial.lesson_screen import LessonScreen
from tactical.ui.tutorial.lessons import LESSONS
from tactical.ui.tutorial.progress import passed_lessons
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar

_WIDTH = 74
_WELCOME = "Five short lessons, each a small battle with a coach. Take them in any order; {quit} pauses or leaves one."
_FIRST_BATTLE = ("First Contact", "A real battle against the cadet. Every step opens with suggested orders.")


class Lessons(CommandScreen):
    def __init__(self) -> None:
        super().__init__()
        self.passed = passed_lessons()
        self.selected = next((n for n, lesson in enumerate(LESSONS) if lesson.id not in self.passed), len(LESSONS))

    def on_screen_resume(self) -> None:
        self.passed = passed_lessons()
        self.redraw()

    def obey(self, command: Command) -> None:
        if command.name in ("up", "down"):
            self.selected = (self.selected + (1 if command.name == "down" else -1)) % (len(LESSONS) + 1)
        elif command.name in ("accept", "commit", "right"):
            self.begin(self.selected)
        elif command.name == "row" and isinstance(command.value, int):
            self.begin(command.value)
        elif command.name == "help":
            self.app.push_screen(HelpScreen())
        elif command.name in ("back", "left", "quit"):
            self.leave()

    def begin(self, number: int) -> None:
        self.selected = number
        if number < len(LESSONS):
            self.app.push_screen(LessonScreen(number, fresh_seed(), self.begin))
        else:
            self.post_message(StartBattle(self, load_scenario("first-contact"), (HUMAN, "cadet")))

    def redraw(self) -> None:
        width, height = self.size
        inner = max(20, min(_WIDTH, width - 2))
        done = sum(lesson.id in self.passed for lesson in LESSONS)
        entries = [(f"{n} {each.title}", each.about, each.id in self.passed) for n, each in enumerate(LESSONS, 1)]
        entries.append((f"◆ {_FIRST_BATTLE[0]}", _FIRST_BATTLE[1], False))
        rows = [row()] * max(0, (height - 24) // 3)
        rows += [heading("TUTORIAL", f"{done} of {len(LESSONS)} passed", inner), *wrapped(keyed(_WELCOME), inner)]
        for number, (title, about, passed) in enumerate(entries):
            top = spread((f" {title}", "strong"), ("✓ passed " if passed else "", "good"), inner - 1)
            lines = [selectable(top, number == self.selected, inner), row(("  " + about, "dim"))]
            rows += [row(), *(clickable(each, "row", number) for each in lines)]
        self.rows("body").show([row(" " * ((width - inner) // 2), each) for each in rows])
        hints = [
            Hint("↑↓", "choose", "up down"),
            Hint("Enter", "begin", "accept"),
            Hint("Esc", "back", "back"),
            Hint("?", "help", "help"),
        ]
        self.rows("keys").show([keys_bar(hints, width)])

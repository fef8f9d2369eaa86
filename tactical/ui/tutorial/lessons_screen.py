"""The list of lessons, which ends in First Contact."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tactical.ai import HUMAN
from tactical.dice import fresh_seed
from tactical.scenarios.loading import load_scenario
from tactical.ui.help.screen import HelpScreen
from tactical.ui.keyboard.key_names import keyed
from tactical.ui.look.text import Command, Hint, clickable, heading, row, spread, wrapped
from tactical.ui.navigation import StartBattle
from tactical.ui.tutorial.lesson_screen import LessonScreen
from tactical.ui.tutorial.lessons import LESSONS
from tactical.ui.tutorial.progress import passed_lessons
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList, Heading, ListRow
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDTH = 74
_ROOMY = 30
"""The height from which a blank row fits between the lessons."""
_WELCOME = (
    "Seven short lessons, in about ten minutes. Each is a small battle with a coach, and builds on those before it."
)
_FIRST_BATTLE = ("First Contact", "A real battle against the cadet. Every step opens with suggested orders.")


class Lessons(CommandScreen):
    def __init__(self) -> None:
        super().__init__()
        self.passed = passed_lessons()
        self.list = ChoiceList(one_click=True)

    def compose(self) -> ComposeResult:
        yield Horizontal(Vertical(Rows(self.palette, "title"), self.list, id="page"))
        yield Rows(self.palette, "keys")

    def on_mount(self) -> None:
        to_take = next((n for n, lesson in enumerate(LESSONS) if lesson.id not in self.passed), len(LESSONS))
        self.list.show(self._listed(), to_take)

    def on_screen_resume(self) -> None:
        self.passed = passed_lessons()
        self.redraw()

    def obey(self, command: Command) -> None:
        if command.name in ("accept", "commit", "right"):
            self.begin(self.list.cursor)
        elif command.name == "row" and isinstance(command.value, int):
            self.begin(command.value)
        elif command.name == "help":
            self.app.push_screen(HelpScreen())
        elif command.name in ("back", "left", "quit"):
            self.leave()
        else:
            self.list.obey(command)

    def begin(self, number: int) -> None:
        self.list.cursor = number
        if number < len(LESSONS):
            self.app.push_screen(LessonScreen(number, fresh_seed(), self.begin))
        else:
            self.post_message(StartBattle(self, load_scenario("first-contact"), (HUMAN, "cadet")))

    def redraw(self) -> None:
        width, height = self.size
        done = sum(lesson.id in self.passed for lesson in LESSONS)
        title = [row()] * max(0, (height - _ROOMY) // 3)
        title += [heading("TUTORIAL", f"{done} of {len(LESSONS)} passed", _WIDTH), *wrapped(keyed(_WELCOME), _WIDTH)]
        self.rows("title").styles.height = len(title)
        self.rows("title").show(title)
        self.list.show(self._listed())
        hints = [
            Hint("↑↓", "choose", "up down"),
            Hint("Enter", "begin", "accept"),
            Hint("Esc", "back", "back"),
            Hint("?", "help", "help"),
        ]
        self.rows("keys").show([keys_bar(hints, width)])

    def _listed(self) -> Sequence[ListRow]:
        entries = [(f"{n} {each.title}", each.about, each.id in self.passed) for n, each in enumerate(LESSONS, 1)]
        entries.append((f"◆ {_FIRST_BATTLE[0]}", _FIRST_BATTLE[1], False))
        rows: list[ListRow] = []
        for number, (title, about, passed) in enumerate(entries):
            top = spread((f" {title}", "strong"), ("✓ passed " if passed else "", "good"), _WIDTH - 1)
            if number == 0 or self.size.height >= _ROOMY:
                rows.append(Heading())
            rows += [top, Heading(clickable((f"  {about}", "dim"), "row", number))]
        return rows

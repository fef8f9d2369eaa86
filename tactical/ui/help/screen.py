"""The help screen: an index of topics with their live values, beside the chosen one."""

from dataclasses import replace
from functools import cached_property, partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from tactical.ui.board.panels.legend import LEGEND
from tactical.ui.board.panels.phases import phase_of
from tactical.ui.help import attacks, dice, guide, helm, ordnance, ship, standing, status, threats
from tactical.ui.help.modifiers import MEANINGS
from tactical.ui.help.topic import MARGIN, Lines, Subject, Topic, Working
from tactical.ui.keyboard.key_names import keyed
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Command, Hint, cell, clickable, heading, row, spread, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList, Heading, ListRow
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.lists import cycled, leap
from tactical.ui.widgets.rows import Rows

FIGURES = (
    *attacks.TOPICS[:3],
    *helm.TOPICS,
    *attacks.TOPICS[3:],
    *ship.TOPICS,
    status.TOPIC,
    *threats.TOPICS,
    *ordnance.TOPICS,
    *standing.TOPICS,
    dice.TOPIC,
)
_MODIFIERS = Topic(
    "modifiers", "Modifiers", "Plus steps make a check harder. A target's defenses go by their own names."
)
_BRIEFING = Topic("briefing", "Briefing", "")
_INDEX, _WIDE_INDEX, _WIDE_FROM, _WIDEST_PAGE = 25, 32, 110, 90
_KEY_COLUMN = 10


class HelpScreen(CommandScreen):
    """Never closed by Enter or Space, whose repeat would then commit an order."""

    def __init__(self, subject: Subject | None = None, topic: object = None) -> None:
        super().__init__()
        self.subject, self.top = subject, 0
        self.index = ChoiceList()
        self.index.can_focus = False  # the page keys turn the page beside it
        phase = phase_of(subject.view).lower() if subject else ""
        by_id = {each.id.lower(): each for each in reversed(self.topics)}
        self.topic = next((each for each in self.topics if each.id == topic), by_id.get(phase, self.topics[0]))

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        yield Horizontal(self.index, Rows(self.palette, "page"))
        yield Rows(self.palette, "keys")

    @cached_property
    def workings(self) -> dict[str, Working]:
        worked = ((topic.id, topic.work(self.subject)) for topic in FIGURES) if self.subject else ()
        return {topic: working for topic, working in worked if working}

    @property
    def sections(self) -> dict[str, list[Topic]]:
        view = self.subject.view if self.subject else None
        now = [each for each in guide.PHASES if view and each.id == phase_of(view)]
        briefing = [_BRIEFING] if view and view.terms.briefing else []
        return {
            "NOW": now,
            "ON SCREEN": [each for each in FIGURES if each.id in self.workings],
            "PLAYING": [
                *briefing,
                guide.ROUND,
                guide.KEYS,
                guide.MAP,
                *(p for p in guide.PHASES if p not in now),
                guide.REPLAY,
            ],
            "RULES": [*(each for each in FIGURES if each.id not in self.workings), _MODIFIERS],
        }

    @property
    def topics(self) -> list[Topic]:
        return [topic for topics in self.sections.values() for topic in topics]

    def obey(self, command: Command) -> None:
        page = self.size.height - 4
        ships = {"left": -1, "previous_ship": -1, "right": 1, "next_ship": 1}
        if command.name in ("back", "quit", "help"):
            self.dismiss()
        elif command.name in ("up", "down"):
            self.topic, self.top = cycled(self.topics, self.topic, 1 if command.name == "down" else -1), 0
        elif command.name == "highlighted":
            self.topic, self.top = self.topics[self.index.cursor], 0
        elif command.name in ships and self.subject:
            listed = [each for each in self.subject.view.ships.values() if each.on_the_map] or [self.subject.ship]
            self.subject = replace(self.subject, ship=cycled(listed, self.subject.ship, ships[command.name]))
            del self.workings
        else:
            self.top += page if command.name == "commit" else leap(command.name, page)

    def wheel(self, by: int, over: str | None) -> None:
        self.top += 3 * by
        self.redraw()

    def redraw(self) -> None:
        width, height = self.size.width, max(2, self.size.height - 2)
        left = _WIDE_INDEX if width >= _WIDE_FROM else _INDEX
        self.index.styles.width = left
        self.index.show(self._indexed(), self.topics.index(self.topic))
        page = self.page(max(20, min(width - left - 3, _WIDEST_PAGE)))
        self.top = max(0, min(self.top, len(page) - height))
        shown = page[self.top : self.top + height]
        if self.top + height < len(page):
            shown[-1] = clickable(row((f"▼ {label('page_down')}", "key"), (" for more", "dim")), "page_down")
        shown += [row()] * (height - len(shown))
        self.rows("page").show([row(("│ ", "rule"), each) for each in shown])
        about = f"{self.subject.ship.label}, round {self.subject.view.round} " if self.subject else ""
        self.rows("top").show([spread((" HELP ", "current"), (about, "dim"), width)])
        hints = [Hint("↑↓", "topic", "up down")]
        if self.subject:
            hints.append(Hint("←→", "ship", "left right"))
        hints += [Hint("PgUp", "back", "page_up"), Hint("PgDn", "on", "page_down"), Hint("Esc", "close", "back")]
        self.rows("keys").show([keys_bar(hints, width)])

    def _indexed(self) -> list[ListRow]:
        rows: list[ListRow] = []
        for title, topics in self.sections.items():
            if topics:
                rows += [Heading(title), *(partial(self._index_row, topic) for topic in topics)]
        return rows

    def _index_row(self, topic: Topic, width: int) -> Text:
        value = self.workings[topic.id].value if topic.id in self.workings else ""
        return row(topic.title, " ", cell((value, "first_side"), width - 2 - len(topic.title), right=True))

    def page(self, width: int) -> list[Text]:
        """The chosen topic: its working if it has one, then its rule and its keys."""
        topic, working = self.topic, self.workings.get(self.topic.id)
        rows = [heading(topic.title.upper(), "", width)]
        if working and self.subject:
            rows += [
                *_set_out([*working.lines, *self._caveat(self.subject)], width),
                row(),
                heading("THE RULE", "", width),
            ]
        rows += wrapped(
            self.subject.view.terms.briefing if topic is _BRIEFING and self.subject else keyed(topic.rule), width
        )
        rows.append(row())
        column = max([_KEY_COLUMN, *(keyed(keys).cell_len + 1 for keys, _ in topic.keys)])
        for keys, does in topic.keys:
            rows += wrapped(row(cell(keyed(keys, "key"), column), keyed(does, "dim")), width, column)
        if topic is guide.MAP:
            rows += _set_out([row(cell(glyph, MARGIN), (meaning, "dim")) for glyph, meaning in LEGEND], width)
        if topic is _MODIFIERS:
            rows += [
                each
                for name in sorted(MEANINGS)
                for each in wrapped(row(name, (f" · {MEANINGS[name]}", "dim")), width, 2)
            ]
        return rows if rows[-1].plain else rows[:-1]

    def _caveat(self, subject: Subject) -> Lines:
        hidden = subject.view.terms.sensors and subject.viewer not in (None, subject.ship.side)
        return ["This is only what your side knows of it."] if hidden and self.topic in ship.TOPICS else []


def _set_out(lines: Lines, width: int) -> list[Text]:
    return [each for line in lines for each in wrapped(line, width, MARGIN if isinstance(line, Text) else 0)]

"""A trial: bots fight a design against another ship, duel after duel, while the score comes in."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import ClassVar, cast

from rich.text import Text
from textual.worker import Worker

from tactical.ai import BOTS, HUMAN
from tactical.battle.setup import SIDES, Setup
from tactical.damage import DEFAULT_DAMAGE, RESOLVERS
from tactical.files.finding import FileError
from tactical.play.thinking import Thinker
from tactical.report.wording import counted, credits
from tactical.ui.look.text import Command, Hint, cell, clickable, heading, row
from tactical.ui.navigation import StartBattle
from tactical.ui.shipyard.drafting.duel import MOST_A_SIDE, Bout, Entrant, Score, duel, fight_on, rating_of
from tactical.ui.shipyard.drafting.inputs import Option
from tactical.ui.shipyard.drafting.ship_list import fit_to_fight
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.picker import Picker
from tactical.ui.shipyard.score_pane import score_rows
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.choice_list import Heading
from tactical.ui.widgets.lists import cycled

_LENGTHS = [10, 30, 100, 300, 1000]
_WIDTH = 37
_HINTS = (
    Hint("↑↓", "choose", "up down"),
    Hint("←→", "change", "left right"),
    Hint("c", "command", "command"),
    Hint("w", "watch", "watch"),
    Hint("Esc", "back", "back"),
)


class _Item(Enum):
    """What the trial's list offers, and the note on each."""

    START = "Bots fight duel after duel in open space, changing ends each time. Every trial rolls the same seeds."
    TAKE_COMMAND = "Fight this duel yourself, against the bot."
    WATCH_A_DUEL = "See the latest duel on the map, shot by shot."
    AGAINST = "Any legal ship, stock or your own."
    YOURS = "How many of your design fight. Small craft fly as one squadron."
    THEIRS = "How many of the other. Ratings add up, and like totals should make a close fight."
    DUELS = "More duels narrow the range in which the true chance lies. A draw counts half."
    DAMAGE = "The damage model. Deck plans and plating count only under compartments."
    BOT = "Who commands both sides."

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


def open_trial(screen: Frame, ours: Entrant) -> None:
    """First asks for the opponent, and offers the one of its era that is nearest in rating."""
    if ours.survey.errors:
        screen.say("An illegal design cannot fight. Mend what is marked × first.", "bad")
    else:
        screen.app.push_screen(_opponents(ours, lambda theirs: screen.app.push_screen(Trial(ours, theirs))))


def _opponents(ours: Entrant, take: Callable[[Entrant], object]) -> Picker:
    options, rated, era = [], rating_of(ours.survey), ours.design.progress_level
    for ship, found in sorted(fit_to_fight(), key=lambda each: rating_of(each[1])):
        design = found.design
        figures = {"PL": str(design.progress_level), "Rating": str(rating_of(found)), "Cost": credits(design.cost)}
        about = design.role or design.hull.name
        if ship.own:
            about = f"Yours, in {ship.path.name}. {about}"
        options.append(Option(Entrant(found), design.name, about, tuple(figures.items()), design.hull.name))
    others = (option.value for option in options if option.name != ours.design.name)
    nearest = min(others, key=lambda each: (each.design.progress_level != era, abs(rating_of(each.survey) - rated)))
    return Picker(f"Trial: choose an opponent. Yours rates {rated}", options, take, nearest)


class Trial(Frame):
    OWN_KEYS: ClassVar[dict[str, str]] = {"c": "command", "w": "watch"}
    NOTE_ROWS = 2

    def __init__(self, ours: Entrant, theirs: Entrant) -> None:
        super().__init__()
        self.ours, self.theirs = ours, theirs
        self.length, self.damage, self.bot = _LENGTHS[1], DEFAULT_DAMAGE, "captain"
        self.score = Score()
        self.round = 0
        """Of the duel under way."""
        self.running: Worker[None] | None = None

    def on_mount(self) -> None:
        self._start()

    @property
    def _item(self) -> _Item:
        return list(_Item)[self.choices.cursor]

    def obey(self, command: Command) -> None:
        self.message, name, item = None, command.name, self._item
        entered = name in ("accept", "commit", "row")
        if self.choices.obey(command):
            return
        if name in ("back", "quit"):
            self._stop()
            self.dismiss()
        elif name == "command" or (entered and item is _Item.TAKE_COMMAND):
            self._stop()
            if setups := self._setups():
                self.post_message(StartBattle(self, setups[0], (HUMAN, self.bot), over=True))
        elif name == "watch" or (entered and item is _Item.WATCH_A_DUEL):
            self._stop()
            if setups := self._setups():
                seed = max(0, self.score.fought - 1)
                self.post_message(StartBattle(self, setups[seed % len(SIDES)], (self.bot, self.bot), seed, over=True))
        elif entered and item is _Item.START:
            (self._stop if self.running else self._start)()
        elif entered and item is _Item.AGAINST:
            self.app.push_screen(_opponents(self.ours, self._oppose))
        elif entered or name in ("left", "right", "less", "more"):
            self._adjust(item, -1 if name in ("left", "less") else 1)

    def _oppose(self, theirs: Entrant) -> None:
        self._stop()
        self.theirs, self.score = theirs, Score()
        self._start()

    def _adjust(self, item: _Item, by: int) -> None:
        """A score never outlives the terms that it was fought on."""
        counts = list(range(1, MOST_A_SIDE + 1))
        match item:
            case _Item.DUELS:
                self.length = cycled(_LENGTHS, self.length, by)
                return
            case _Item.YOURS:
                self.ours = replace(self.ours, count=cycled(counts, self.ours.count, by))
            case _Item.THEIRS:
                self.theirs = replace(self.theirs, count=cycled(counts, self.theirs.count, by))
            case _Item.DAMAGE:
                self.damage = cycled(list(RESOLVERS), self.damage, by)
            case _Item.BOT:
                self.bot = cycled(list(BOTS), self.bot, by)
            case _:
                return
        self._stop()
        self.score = Score()

    def _setups(self) -> list[Setup]:
        try:
            return [duel(self.ours, self.theirs, self.damage, ours_first=not side) for side in SIDES]
        except FileError as error:
            self.say(str(error), "bad")
            return []

    def _start(self) -> None:
        """Goes on from the duels already fought."""
        if self.score.fought >= self.length:
            self.length = next((each for each in _LENGTHS if each > self.score.fought), self.score.fought * 2)
        if setups := self._setups():
            self.running = self.run_worker(partial(self._fight, setups), exit_on_error=False)

    def _stop(self) -> None:
        if self.running:
            self.running.cancel()
        self.running = None

    async def _fight(self, setups: list[Setup]) -> None:
        try:
            while (number := self.score.fought) < self.length:
                side = number % len(SIDES)
                bout = Bout.opening(setups[side], seed=number)
                while bout.state.outcome is None:
                    bout = await self._spell(bout)
                    self.round = bout.state.round
                    self.redraw()
                self.score.add(bout, side)
        except Exception as error:  # a fault in one duel must not take an unsaved design down with it
            self.say(f"Duel {self.score.fought + 1} could not be finished: {error!r}", "bad")
        self.running = None
        self.redraw()

    async def _spell(self, bout: Bout) -> Bout:
        """If the bots' process has died, a thread does as well."""
        thinker: Thinker | None = cast(BaseApp, self.app).thinker
        if thinker:
            with suppress(BrokenExecutor):
                return await asyncio.wrap_future(thinker.wake().submit(fight_on, bout, self.bot))
        return await asyncio.to_thread(fight_on, bout, self.bot)

    def redraw(self) -> None:
        shown = {
            _Item.AGAINST: self.theirs.design.name,
            _Item.YOURS: _force(self.ours, self.damage),
            _Item.THEIRS: _force(self.theirs, self.damage),
            _Item.DUELS: str(self.length),
            _Item.DAMAGE: self.damage,
            _Item.BOT: self.bot,
        }
        start = "Stop" if self.running else "Fight more" if self.score.fought else "Start"
        actions = [row((f" {label}", "key")) for label in (start, _Item.TAKE_COMMAND.label, _Item.WATCH_A_DUEL.label)]
        terms = [self._term(item, value) for item, value in shown.items()]
        self.choices.show([Heading(), *actions, Heading(), *terms])
        hints = [Hint("Enter", start.lower() if self._item is _Item.START else "go", "accept"), *_HINTS]
        title = f"Trial: {self.ours.design.name} against {self.theirs.design.name}"
        pane = self._score(min(80, self.size.width - _WIDTH - 3))
        self.show((title, "strong"), "", _WIDTH, pane, [self._item.value], hints)

    def _term(self, item: _Item, value: str) -> Text:
        label = cell((f" {item.label}", "dim"), 9)
        if item is not self._item or item is _Item.AGAINST:
            return row(label, "  ", value)
        return row(label, clickable(("◄ ", "key"), "left"), value, clickable((" ►", "key"), "right"))

    def _score(self, width: int) -> list[Text]:
        fought = self.score.fought
        progress = f"duel {fought + 1} of {self.length}" if self.running else counted(fought, "duel")
        rows = [row(), heading("Score", progress, width)]
        if fought:
            return rows + score_rows(self.score, width, self.room - len(rows))
        return [*rows, row(), row((f"Fighting, round {self.round or 1}…" if self.running else "Not started.", "dim"))]


def _force(entrant: Entrant, damage: str) -> str:
    return f"{counted(entrant.count, 'ship')}, rated {rating_of(entrant.survey, damage) * entrant.count}"

"""A trial: bots fight a design against another ship, duel after duel, while the score comes in."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.worker import Worker

from tactical.ai import BOTS, HUMAN
from tactical.battle.setup import SIDES, Setup
from tactical.battle.state import State
from tactical.damage import DEFAULT_DAMAGE, RESOLVERS
from tactical.files.finding import FileError
from tactical.play.thinking import Thinker
from tactical.report.wording import counted, credits
from tactical.ui.look.text import Command, Hint, cell, clickable, heading, row, selectable, wrapped
from tactical.ui.shipyard.drafting.duel import MOST_A_SIDE, Bout, Entrant, Score, duel, fight_on, rating_of
from tactical.ui.shipyard.drafting.inputs import Option
from tactical.ui.shipyard.drafting.ship_list import fit_to_fight
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.picker import Picker
from tactical.ui.widgets.lists import cycled

_LENGTHS = [10, 30, 100, 300, 1000]
_LINES = {
    "Start": "Bots fight duel after duel in open space, changing ends each time. Every trial rolls the same seeds.",
    "Take command": "Fight this duel yourself, against the bot.",
    "Watch a duel": "See the latest duel on the map, shot by shot.",
    "Against": "Any legal ship, stock or your own.",
    "Yours": "How many of your design fight. Small craft fly as one squadron.",
    "Theirs": "How many of the other. Ratings add up, and like totals should make a close fight.",
    "Duels": "More duels narrow the range in which the true chance lies.",
    "Damage": "The damage model. Armor counts for far more under tracks.",
    "Bot": "Who commands both sides.",
}
_WIDTH = 36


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
        about = f"Yours, in {ship.path.name}. " * ship.own + (design.role or design.hull.name)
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

    def obey(self, command: Command) -> None:
        self.message, name, line = None, command.name, list(_LINES)[self.cursor]
        entered = name in ("accept", "commit", "row")
        if self.moves_cursor(command, len(_LINES)):
            return
        if name in ("back", "quit"):
            self._stop()
            self.dismiss()
        elif name == "command" or (entered and line == "Take command"):
            self._stop()
            if setups := self._setups():
                self.tactical.start_battle(setups[0], (HUMAN, self.bot), over=True)
        elif name == "watch" or (entered and line == "Watch a duel"):
            self._stop()
            if setups := self._setups():
                seed = max(0, self.score.fought - 1)
                self.tactical.start_battle(setups[seed % len(SIDES)], (self.bot, self.bot), seed, over=True)
        elif entered and line == "Start":
            (self._stop if self.running else self._start)()
        elif entered and line == "Against":
            self.app.push_screen(_opponents(self.ours, self._oppose))
        elif entered or name in ("left", "right", "less", "more"):
            self._adjust(line, -1 if name in ("left", "less") else 1)

    def _oppose(self, theirs: Entrant) -> None:
        self._stop()
        self.theirs, self.score = theirs, Score()
        self._start()

    def _adjust(self, line: str, by: int) -> None:
        """A score never outlives the terms that it was fought on."""
        counts = list(range(1, MOST_A_SIDE + 1))
        match line:
            case "Duels":
                self.length = cycled(_LENGTHS, self.length, by)
                return
            case "Yours":
                self.ours = replace(self.ours, count=cycled(counts, self.ours.count, by))
            case "Theirs":
                self.theirs = replace(self.theirs, count=cycled(counts, self.theirs.count, by))
            case "Damage":
                self.damage = cycled(list(RESOLVERS), self.damage, by)
            case "Bot":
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
                bout = Bout(State.opening(setups[side]), seed=number)
                while bout.state.outcome is None:
                    bout = await self._spell(bout)
                    self.round = bout.state.round
                    self.redraw()
                self.score.add(bout.state, side)
        except Exception as error:  # a fault in one duel must not take an unsaved design down with it
            self.say(f"Duel {self.score.fought + 1} could not be finished: {error!r}", "bad")
        self.running = None
        self.redraw()

    async def _spell(self, bout: Bout) -> Bout:
        """If the bots' process has died, a thread does as well."""
        thinker: Thinker | None = self.tactical.thinker
        if thinker:
            with suppress(BrokenExecutor):
                return await asyncio.wrap_future(thinker.wake().submit(fight_on, bout, self.bot))
        return await asyncio.to_thread(fight_on, bout, self.bot)

    def redraw(self) -> None:
        shown = {
            "Against": self.theirs.design.name,
            "Yours": _force(self.ours, self.damage),
            "Theirs": _force(self.theirs, self.damage),
            "Duels": str(self.length),
            "Damage": self.damage,
            "Bot": self.bot,
        }
        start = "Stop" if self.running else "Fight more" if self.score.fought else "Start"
        rows = [row()]
        for number, line in enumerate(_LINES):
            text = row((f" {start if line == 'Start' else line}", "key"))
            if line in shown:
                less, more = ("◄ ", " ►") if number == self.cursor and line != "Against" else ("  ", "")
                value = row(
                    clickable((less, "key"), "left") if more else less, shown[line], clickable((more, "key"), "right")
                )
                text = row(cell((f" {line}", "dim"), 9), value)
            rows += [row()] * (line == "Against")
            rows.append(clickable(selectable(text, number == self.cursor, _WIDTH), "row", number))
        hints = [Hint("Enter", start.lower() if not self.cursor else "go", "accept"), Hint("↑↓", "choose", "up down")]
        hints += [Hint("←→", "change", "left right"), Hint("c", "command", "command"), Hint("w", "watch", "watch")]
        hints.append(Hint("Esc", "back", "back"))
        self.show(
            (f"Trial: {self.ours.design.name} against {self.theirs.design.name}", "strong"),
            "",
            rows,
            _WIDTH,
            self._score(min(80, self.size.width - _WIDTH - 3)),
            [list(_LINES.values())[self.cursor]],
            hints,
        )

    def _score(self, width: int) -> list[Text]:
        score = self.score
        progress = f"duel {score.fought + 1} of {self.length}" if self.running else counted(score.fought, "duel")
        rows = [row(), heading("Score", progress, width), row()]
        if not score.fought:
            return [*rows, row((f"Fighting, round {self.round or 1}…" if self.running else "Not started.", "dim"))]
        low, high = score.interval
        won, drawn, lost = (score.results[each] for each in ("won", "drawn", "lost"))
        ends = [round(width * count / score.fought) for count in (won, won + drawn)]
        first, last = int(low * (width - 1)), max(round(high * (width - 1)), int(low * (width - 1)) + 1)
        verdict = (
            "Yours is the stronger." if low > 0.5 else "Theirs is the stronger." if high < 0.5 else "Too close to call."
        )
        late = f" {score.timeouts} ran out the clock." * bool(score.timeouts)
        return [
            *rows,
            row((f"Won {won}", "first_side"), (f"   drawn {drawn}   ", "dim"), (f"lost {lost}", "second_side")),
            row(
                ("█" * ends[0], "first_side"),
                ("·" * (ends[1] - ends[0]), "dim"),
                ("░" * (width - ends[1]), "second_side"),
            ),
            row(" " * first, "├" + "─" * (last - first - 1) + "┤"),
            row(),
            *wrapped(row((f"You score {score.share:.0%}. ", "strong"), verdict), width),
            row(),
            *wrapped(f"With 95% confidence, the true figure is {low:.0%} to {high:.0%}. A draw counts half.", width),
            row(),
            *wrapped((f"The median duel took {counted(score.median_rounds, 'round')}.{late}", "dim"), width),
        ]


def _force(entrant: Entrant, damage: str) -> str:
    return f"{counted(entrant.count, 'ship')}, rated {rating_of(entrant.survey, damage) * entrant.count}"

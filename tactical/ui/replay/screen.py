"""The replay viewer: the battle's own board, fed recorded events."""

import asyncio
import gc
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.worker import Worker

from tactical.ai import HUMAN
from tactical.battle.setup import SIDES
from tactical.report.moments import Moment, moments
from tactical.saves.branches import forks
from tactical.saves.loading import Save
from tactical.ui.board.board import Board
from tactical.ui.board.map import animation
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels import log
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.timeline import moment_rows, timeline_rows
from tactical.ui.board.report import ReportPage
from tactical.ui.help.guide import REPLAY
from tactical.ui.keyboard.key_names import keyed
from tactical.ui.look.text import Command, Hint, Part, clickable, row, wrapped
from tactical.ui.replay.spoiler import REPORT_SPOILS, SpoilerWarning, can_be_spoiled
from tactical.ui.replay.takeover import Takeover
from tactical.ui.widgets.lists import cycled

_PACES = (0.25, 0.5, 1, 2, 4)
_WELCOME = "{commit} plays the battle. {n} jumps to the next key moment."


class _Landmarks(NamedTuple):
    rounds: list[tuple[int, int]]
    """Each round's number, and its first beat."""
    moments: list[Moment]


class ReplayScreen(Board):
    OWN_KEYS: ClassVar[dict[str, str]] = {"n": "moment_on", "p": "moment_back", "t": "take_command", "r": "report"}

    def __init__(self, save: Save) -> None:
        super().__init__(save.header.setup, save.records, _first_viewer(save))
        self.save, self.notice, self.pace = save, save.notice, 1.0
        self.shaded = None  # arcs that jumped from ship to ship with each event would hide the event
        self.guarded = can_be_spoiled(save)
        """While it is, the player is asked before being shown what the viewer did not see."""
        self.veiled = self.guarded and save.header.players == (HUMAN, HUMAN)
        self.takeover: Takeover | None = None
        self._player: Worker[None] | None = None
        self._landmarks: dict[int | None, _Landmarks] = {}
        self.timeline.state_at(len(self.timeline.records))  # takes every snapshot now, so that no seek has to

    def on_mount(self) -> None:
        if self.veiled and self.viewer is not None:  # either of two players may be the one who is looking
            spoils = f"This is the view of {self.view.terms.sides[self.viewer]}. Their opponent must look away."
            self.app.push_screen(SpoilerWarning(spoils, self._unveil, partial(self.tactical.leave, self)))

    def on_unmount(self) -> None:
        gc.unfreeze()

    def on_screen_resume(self) -> None:
        self.redraw()

    def _unveil(self) -> None:
        self.veiled = False
        self.seek(0)

    def _unless_it_spoils(self, spoils: str, show: Callable[[], object]) -> None:
        def show_all() -> None:
            self.guarded = False
            show()

        self._pause()
        if self.guarded:
            self.app.push_screen(SpoilerWarning(spoils, show_all))
        else:
            show()

    @property
    def playing(self) -> bool:
        return self._player is not None

    @property
    def position(self) -> int:
        """How many records lie behind what is on screen."""
        return self.beats[self.told - 1].end if self.told else 0

    @property
    def landmarks(self) -> _Landmarks:
        if self.viewer not in self._landmarks:
            starts = {beat.round: told for told, beat in reversed(list(enumerate(self.beats, 1)))}
            found = moments(self.beats)
            self._landmarks[self.viewer] = _Landmarks(sorted(starts.items()), found)
        return self._landmarks[self.viewer]

    def banner(self) -> Part:
        doing = f"PLAYING ×{self.pace:g}" if self.playing else "END" if self.told == len(self.beats) else "PAUSED"
        return (f" {doing} ", "current")

    def hints(self) -> list[Hint]:
        if self.takeover:
            return self.takeover.hints()
        return [
            Hint("Space", "pause" if self.playing else "play", "commit"),
            Hint(",.", "event", "step_back step_on"),
            Hint("pn", "moment", "moment_back moment_on"),
            Hint("v", "view", "viewpoint"),
            Hint("t", "take command", "take_command"),
            Hint("Esc", "leave", "back"),
            Hint("r", "report", "report"),
            Hint("[]", "round", "round_back round_on"),
            Hint("+-", "pace", "more less"),
            Hint("Tab", "ship", "next_ship"),
            Hint("?", "help", "help"),
        ]

    def notice_rows(self, width: int) -> list[Text]:
        return [
            *super().notice_rows(width),
            *timeline_rows(self.view, self.told, len(self.beats), *self.landmarks, width),
        ]

    def orders(self, width: int) -> Orders:
        if self.takeover:
            return self.takeover.panel(width)
        room = self.size.height // 7
        beat = self.beats[self.told - 1] if self.told and not self.playing else None
        dice = log.beat_rows(beat, width - 1, details=True) if beat else []
        dice = dice if self.told else wrapped(keyed(_WELCOME, "dim"), width - 1)
        more = clickable(row(("… the log has every die", "dim")), "log")
        seen_by = "all" if self.viewer is None else self.view.terms.sides[self.viewer][:10]
        return Orders(
            title="REPLAY",
            corner=f"event {self.told} of {len(self.beats)}, view: {seen_by}",
            rows=moment_rows(self.view, self.told, self.landmarks.moments, (width, room)),
            notes=dice if len(dice) <= room + 1 else [*dice[:room], more],
        )

    def overlay(self) -> Overlay:
        """While paused, the last beat stays on the map."""
        if self.playing or self.takeover or not self.told:
            return Overlay() if self.playing else Overlay(selected=self.inspected)
        beat = self.beats[self.told - 1]
        _, shown = animation.frame(beat, self.timeline.records, self.view_at(beat.start), self.view, 1)
        about = [self.view.ships[ship].at for ship in [animation.ship_in(beat)] if ship and not shown.focus]
        return Overlay(selected=self.inspected, effect=shown.effect, focus=(*shown.focus, *about))

    def obey(self, command: Command) -> None:
        self.message = self.notice = ""
        if command.name == "help" and len(str(command.value or "")) <= 1:  # a key's character, and not a topic
            command = Command("help", REPLAY.id)  # the phase's page lists keys that do nothing here
        if self.look(command):
            return
        if self.takeover and command.name not in ("quit", "seek"):
            self._arrange(self.takeover, command)
            return
        if (told := self._goal(command)) is not None:
            self.takeover = None
            self.seek(told)
            return
        match command:
            case Command("commit" | "accept"):
                self._toggle()
            case Command("more" | "less" as name):
                faster = _PACES.index(self.pace) + (1 if name == "more" else -1)
                self.pace = _PACES[max(0, min(len(_PACES) - 1, faster))]
                self.message = f"Pace ×{self.pace:g}."
            case Command("viewpoint"):
                self._unless_it_spoils("Another view shows what the enemy is hiding.", self._next_viewpoint)
            case Command("take_command"):
                self._offer_command()
            case Command("report"):
                report = ReportPage(self.save.header, self.save.records, self.save.path)
                self._unless_it_spoils(REPORT_SPOILS, partial(self.app.push_screen, report))
            case Command("next_ship" | "previous_ship" as name):
                self.inspected = cycled(list(self.view.ships), self.inspected, 1 if name == "next_ship" else -1)
            case Command("contact", str(ship)):
                self.inspected = ship
            case Command("back"):
                self.tactical.leave(self)
            case Command("quit"):
                self.app.exit()

    def wheel(self, by: int, over: str | None) -> None:
        if over == "map" or self.takeover:
            super().wheel(by, over)
        else:
            self.take(Command("step_on" if by > 0 else "step_back"))

    def _goal(self, command: Command) -> int | None:
        """The beat that a command seeks, if it seeks."""
        rounds = [told for _, told in self.landmarks.rounds]
        key_moments = [moment.told for moment in self.landmarks.moments]
        match command.name:
            case "seek" if isinstance(command.value, int):
                return command.value
            case "step_back" | "left":
                return self.told - 1
            case "step_on" | "right":
                return self.told + 1
            case "round_back" | "up" | "moment_back" | "page_up" as name:
                marks = rounds if name in ("round_back", "up") else key_moments
                return max((told for told in marks if told < self.told), default=0)
            case "round_on" | "down" | "moment_on" | "page_down" as name:
                marks = rounds if name in ("round_on", "down") else key_moments
                return min((told for told in marks if told > self.told), default=len(self.beats))
        return {"home": 0, "end": len(self.beats)}.get(command.name)

    def seek(self, told: int) -> None:
        gc.freeze()  # or now and then it would stall, while the collector walked every module, event and cache
        self._pause()
        self.told = max(0, min(told, len(self.beats)))
        self.view = self.view_at(self.position)
        if self.told:
            self.follow(self.beats[self.told - 1])
        self._frame()

    def _frame(self) -> None:
        """The panels are drawn once the command has been obeyed."""
        if self.inspected not in self.view.ships:
            self.inspected = next(iter(self.view.ships))
        self.draw_map()
        self.map.fit()

    def _told_by(self, position: int) -> int:
        return bisect_right(self.beats, position, key=lambda beat: beat.end)

    def _next_viewpoint(self) -> None:
        position = self.position
        self.viewer = cycled([None, *SIDES], self.viewer, 1)
        self.message = (
            "Seeing everything." if self.viewer is None else f"Seeing what {self.view.terms.sides[self.viewer]} saw."
        )
        self.seek(self._told_by(position))

    def _offer_command(self) -> None:
        """At the decision that comes before the next beat, or else the one that led to this beat."""
        self._pause()
        # That the enemy had something to decide can itself be a secret.
        offered = [fork for fork in forks(self.save) if self.viewer in (None, fork.side)]
        if not offered:
            self.message = "There was no decision to take command of."
            return
        past = [fork for fork in offered if self._told_by(fork.position) < self.told]
        here = [fork for fork in offered if self._told_by(fork.position) == self.told]
        self.takeover = Takeover(self.save, offered, (here or past[-1:] or offered)[0])
        self._show_fork(self.takeover)

    def _arrange(self, takeover: Takeover, command: Command) -> None:
        if command.name == "yes":
            begin = partial(self.tactical.resume_battle, takeover.branched())
            if takeover.side == self.viewer and takeover.opponent != HUMAN:
                begin()
            else:
                self._unless_it_spoils("Whoever commands the enemy sees what it is hiding.", begin)
        elif command.name in ("back", "take_command"):
            self.takeover = None
            self.seek(self.told)
        else:
            takeover.obey(command)
            self._show_fork(takeover)

    def _show_fork(self, takeover: Takeover) -> None:
        self.told, self.view = self._told_by(takeover.fork.position), self.view_at(takeover.fork.position)
        self.inspected = next((ship.id for ship in self.view.fleet(takeover.side)), self.inspected)
        self._frame()

    def _pause(self) -> None:
        if self._player:
            self._player.cancel()
        self._player = self._playing = None

    def _toggle(self) -> None:
        if self.playing:
            self._pause()
            return
        if self.told == len(self.beats):
            self.seek(0)
        self._player = self.run_worker(self._play())

    async def _play(self) -> None:
        while self.told < len(self.beats):
            await self.play_beat(self.pace)
            self.redraw()
            await asyncio.sleep(0.1 / self.pace)
        self._player = None
        self.redraw()


def _first_viewer(save: Save) -> int | None:
    """A battle that is still on opens as its player knows it, so that a look back spoils nothing."""
    if not can_be_spoiled(save):
        return None
    people = [side for side in SIDES if save.header.players[side] == HUMAN]
    return save.state.turn.side if len(people) > 1 and save.state.turn else people[0]

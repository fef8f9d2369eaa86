"""The replay viewer: the battle's own board, fed recorded events."""

import asyncio
import gc
from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.worker import Worker

from tactical.ai import HUMAN
from tactical.battle.setup import SIDES
from tactical.hexes import Hex
from tactical.lab.review.telling import chances_of
from tactical.play.news import News
from tactical.report.lines import SIDE_TONES
from tactical.report.moments import Moment, moments
from tactical.report.wording import percent
from tactical.saves.branches import forks
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import Save, collector_paused
from tactical.saves.save_format import people_among
from tactical.saves.timeline import Timeline
from tactical.ui.board.board import Board
from tactical.ui.board.map import animation
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels import log
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.notice import notice_rows
from tactical.ui.board.panels.recap import summary_rows
from tactical.ui.board.panels.timeline import moment_rows, timeline_rows
from tactical.ui.board.playback import Playback
from tactical.ui.board.report import ReportPage
from tactical.ui.board.screen import BoardScreen
from tactical.ui.help.guide import REPLAY
from tactical.ui.help.look_up import look_up
from tactical.ui.keyboard.key_names import keyed
from tactical.ui.look.text import Command, Hint, Part, clickable, heading, row, wrapped
from tactical.ui.navigation import Quit, ResumeBattle
from tactical.ui.replay.sharing import share
from tactical.ui.replay.spoiler import REPORT_SPOILS, REVIEW_SPOILS, SpoilerWarning
from tactical.ui.replay.takeover import Takeover
from tactical.ui.review.page import ReviewPage
from tactical.ui.review.reviewer import finished_review
from tactical.ui.widgets.lists import cycled

_PACES = (0.25, 0.5, 1, 2, 4)
_READ_AT_ONCE, _READ_AT_A_TIME = 6000, 400
"""Records. A longer battle opens on its beginning, and the rest is read between keys."""
_MOST_SUMMARY_ROWS = 8
_VIEWERS = (None, *SIDES)
_WELCOME = "{commit} plays the battle. {n} jumps to the next key moment."


class _Landmarks(NamedTuple):
    rounds: list[tuple[int, int]]
    """Each round's number, and its first beat."""
    moments: list[Moment]


class ReplayScreen(BoardScreen):
    OWN_KEYS: ClassVar[dict[str, str]] = {
        "n": "moment_on",
        "p": "moment_back",
        "t": "take_command",
        "r": "report",
        "w": "review",
        "h": "web_page",
    }

    @collector_paused()
    def __init__(self, save: Save) -> None:
        super().__init__()
        self.save, self.notice, self.pace = save, save.notice, 1.0
        self.secrets = live_secrets(save)
        """While there are some, the player is asked before being shown what the viewer did not see."""
        timeline = Timeline(save.header.setup, save.records)
        self._news = {side: News(save.header.setup, timeline, side) for side in _VIEWERS}
        first = self._news[self._first_viewer()]
        first.read_on(None if len(timeline.records) <= _READ_AT_ONCE else _READ_AT_A_TIME)
        two_people = self.secrets is not None and len(self.secrets.people) > 1
        self.board = Board(self, self, Playback(first), veiled=two_people)
        self.board.shading.mount = None  # arcs that jumped from ship to ship with each event would hide the event
        self.board.shading.shows_tracks = False  # a replay shows how the missiles did fly
        self.takeover: Takeover | None = None
        self._player: Worker[None] | None = None
        self._landmarks: dict[tuple[int | None, int], _Landmarks] = {}

    def _first_viewer(self) -> int | None:
        """A battle that is still on opens as its player knows it, so that a look back spoils nothing."""
        if self.secrets is None:
            return None
        turn = self.save.state.turn
        return turn.side if turn and turn.side in self.secrets.people else self.secrets.people[0]

    def on_mount(self) -> None:
        board = self.board
        if self.reading:
            self.call_after_refresh(lambda: self.run_worker(self._read_the_rest(), group="reading"))
        if self.secrets and board.veiled and board.viewer is not None:  # either player may be the one who is looking
            spoils = f"This is the view of {board.view.terms.sides[board.viewer]}. Their opponent must look away."
            self.app.push_screen(SpoilerWarning(self.secrets.why, spoils, self._unveil, self.leave))

    def on_unmount(self) -> None:
        gc.unfreeze()

    def on_screen_resume(self) -> None:
        self.redraw()

    def _unveil(self) -> None:
        self.board.veiled = False
        self.seek(0)

    def _unless_it_spoils(self, spoils: str, show: Callable[[], object]) -> None:
        def show_all() -> None:
            self.secrets = None
            show()

        self._pause()
        if self.secrets:
            self.app.push_screen(SpoilerWarning(self.secrets.why, spoils, show_all))
        else:
            show()

    @property
    def playback(self) -> Playback:
        return self.board.playback

    @property
    def playing(self) -> bool:
        return self._player is not None

    @property
    def landmarks(self) -> _Landmarks:
        beats = self.playback.beats
        if (key := (self.board.viewer, len(beats))) not in self._landmarks:
            starts = {beat.round: told for told, beat in reversed(list(enumerate(beats, 1)))}
            self._landmarks[key] = _Landmarks(sorted(starts.items()), moments(beats))
        return self._landmarks[key]

    @property
    def reading(self) -> bool:
        return self.playback.news.read_to is not None

    async def _read_the_rest(self) -> None:
        while self.reading:
            await asyncio.sleep(0.001)
            self._read_on(_READ_AT_A_TIME)
        self.redraw()

    @collector_paused()
    def _read_on(self, records: int | None = None) -> None:
        if self.reading:
            self.playback.news.read_on(records)
            gc.freeze()

    # What the board shows

    def banner(self) -> Part:
        if self.playing:
            doing = f"PLAYING ×{self.pace:g}"
        else:
            doing = "READING" if self.reading else "END" if self.playback.at_end else "PAUSED"
        return (f" {doing} ", "current")

    def hints(self) -> list[Hint]:
        if self.takeover:
            return self.takeover.hints()
        return [
            Hint("Space", "pause" if self.playing else "play", "commit"),
            Hint(",.", "event", "step_back step_on"),
            Hint("pn", "moment", "moment_back moment_on"),
            Hint("w", "review", "review"),
            Hint("t", "take command", "take_command"),
            Hint("Esc", "leave", "back"),
            Hint("v", "view", "viewpoint"),
            Hint("h", "share", "web_page"),
            Hint("r", "report", "report"),
            Hint("[]", "round", "round_back round_on"),
            Hint("+-", "pace", "more less"),
            Hint("Tab", "ship", "next_ship"),
            Hint("?", "help", "help"),
        ]

    def notice_rows(self, width: int) -> list[Text]:
        playback = self.playback
        room = min(_MOST_SUMMARY_ROWS, self.size.height // 4)
        news = notice_rows("NOTICE", self.notice, "", (width, self.size.height // 3))
        news = news or summary_rows(playback.summary, width, room) or [heading("NO NEWS YET", "", width)]
        return [
            *news,
            *[row()] * (room - len(news)),  # or the map would change size with every step
            *timeline_rows(playback.view, playback.told, len(playback.beats), *self.landmarks, width),
        ]

    def orders(self, width: int) -> Orders:
        if self.takeover:
            return self.takeover.panel(width)
        playback, viewer, room = self.playback, self.board.viewer, self.size.height // 7
        if playback.latest is None:
            dice = wrapped(keyed(_WELCOME, "dim"), width - 1)
        else:
            lines = () if self.playing else playback.latest.lines
            dice = log.whole_lines(lines, width - 1, room + 1)
            if not log.fits(lines, width - 1, room + 1):
                more = clickable(row(("The log has every die.", "dim")), "log")
                dice = [*log.whole_lines(lines, width - 1, room), more]
        seen_by = "all" if viewer is None else playback.view.terms.sides[viewer][:10]
        return Orders(
            title="REPLAY",
            corner=f"event {playback.told} of {len(playback.beats)}, view: {seen_by}",
            rows=moment_rows(playback.view, playback.told, self.landmarks.moments, (width, room)),
            notes=[*self._chance_rows(width - 1), *dice],
        )

    def _chance_rows(self, width: int) -> list[Text]:
        """Once the battle has been reviewed."""
        if self.secrets or (review := finished_review(self.save)) is None:
            return []
        view, side = self.playback.view, next(iter(people_among(self.save.header.players)), 0)
        chances = chances_of(review, side)
        if not 0 < view.round < len(chances):
            return []
        swing = f": {percent(chances[view.round - 1])} → {percent(chances[view.round])} to win"
        return wrapped(row((view.terms.sides[side], SIDE_TONES[side].value), swing), width)

    def overlay(self) -> Overlay:
        """While paused, the last beat stays on the map."""
        playback, inspected = self.playback, self.board.inspected
        if self.playing:
            return Overlay()
        if self.takeover or (beat := playback.latest) is None:
            return Overlay(selected=inspected)
        _, shown = playback.frame(beat, 1)
        about = [playback.view.ships[ship].at for ship in [animation.ship_in(beat)] if ship and not shown.focus]
        return Overlay(selected=inspected, effect=shown.effect, focus=(*shown.focus, *about))

    # Keys and clicks

    def obey(self, command: Command) -> None:
        board = self.board
        board.message = self.notice = ""
        if command.name == "help" and len(str(command.value or "")) <= 1:  # a key's character, and not a topic
            command = Command("help", REPLAY.id)  # the phase's page lists keys that do nothing here
        if board.look(command) or look_up(command, board):
            return
        if self.takeover and command.name not in ("quit", "seek"):
            self._arrange(self.takeover, command)
            return
        if self.reading and self._needs_the_rest(command):
            self._read_on()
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
                board.message = f"Pace ×{self.pace:g}."
            case Command("viewpoint"):
                self._unless_it_spoils("Another view shows what the enemy is hiding.", self._next_viewpoint)
            case Command("take_command"):
                self._offer_command()
            case Command("report"):
                report = ReportPage(self.save.header, self.save.records, self.save.path)
                self._unless_it_spoils(REPORT_SPOILS, partial(self.app.push_screen, report))
            case Command("review"):
                review = ReviewPage(self.save, people_among(self.save.header.players))
                self._unless_it_spoils(REVIEW_SPOILS, partial(self.app.push_screen, review))
            case Command("web_page"):
                sharing = share(self.save, board.viewer, spoilers=self.secrets is None, say=self._say)
                self.run_worker(sharing, group="sharing", exclusive=True)
            case Command("next_ship" | "previous_ship" as name):
                board.inspected = cycled(list(board.view.ships), board.inspected, 1 if name == "next_ship" else -1)
            case Command("contact", str(ship)):
                board.inspected = ship
            case Command("back"):
                self.leave()
            case Command("quit"):
                self.post_message(Quit(self))

    def _say(self, message: str) -> None:
        self.board.message = message
        self.redraw()

    def pick(self, place: Hex) -> None:
        self.board.inspect(place)

    def wheel_over_panels(self, by: int) -> None:
        if not self.takeover:
            self.take(Command("step_on" if by > 0 else "step_back"))

    def _needs_the_rest(self, command: Command) -> bool:
        return command.name in ("viewpoint", "take_command") or (self._goal(command) or 0) >= len(self.playback.beats)

    def _goal(self, command: Command) -> int | None:
        """The beat that a command seeks, if it seeks."""
        now, last = self.playback.told, len(self.playback.beats)
        rounds = [told for _, told in self.landmarks.rounds]
        key_moments = [moment.told for moment in self.landmarks.moments]
        match command.name:
            case "seek" if isinstance(command.value, int):
                return command.value
            case "step_back" | "left":
                return now - 1
            case "step_on" | "right":
                return now + 1
            case "round_back" | "up" | "moment_back" | "page_up" as name:
                marks = rounds if name in ("round_back", "up") else key_moments
                return max((told for told in marks if told < now), default=0)
            case "round_on" | "down" | "moment_on" | "page_down" as name:
                marks = rounds if name in ("round_on", "down") else key_moments
                return min((told for told in marks if told > now), default=last)
        return {"home": 0, "end": last}.get(command.name)

    def seek(self, told: int) -> None:
        gc.freeze()  # or now and then it would stall, while the collector walked every module, event and cache
        self._pause()
        self.playback.seek(told)
        if beat := self.playback.latest:
            self.board.follow(beat)
        self._fit_map()

    def _fit_map(self) -> None:
        """The panels are drawn once the command has been obeyed."""
        self.board.draw_map()
        self.board.map.fit()

    def _next_viewpoint(self) -> None:
        board, position = self.board, self.playback.position
        viewer = cycled(_VIEWERS, board.viewer, 1)
        board.playback = Playback(self._news[viewer])
        board.message = "Seeing everything." if viewer is None else f"Seeing what {board.view.terms.sides[viewer]} saw."
        self.seek(self.playback.told_by(position))

    # Taking command

    def _offer_command(self) -> None:
        """At the decision that comes before the next beat, or else the one that led to this beat."""
        self._pause()
        # That the enemy had something to decide can itself be a secret.
        offered = [fork for fork in forks(self.save) if self.board.viewer in (None, fork.side)]
        if not offered:
            self.board.message = "There was no decision to take command of."
            return
        playback = self.playback
        past = [fork for fork in offered if playback.told_by(fork.position) < playback.told]
        here = [fork for fork in offered if playback.told_by(fork.position) == playback.told]
        self.takeover = Takeover(self.save, offered, (here or past[-1:] or offered)[0])
        self._show_fork(self.takeover)

    def _arrange(self, takeover: Takeover, command: Command) -> None:
        if command.name == "yes":
            begin = partial(self.post_message, ResumeBattle(self, takeover.branched()))
            if takeover.side == self.board.viewer and takeover.opponent != HUMAN:
                begin()
            else:
                self._unless_it_spoils("Whoever commands the enemy sees what it is hiding.", begin)
        elif command.name in ("back", "take_command"):
            self.takeover = None
            self.seek(self.playback.told)
        else:
            takeover.obey(command)
            self._show_fork(takeover)

    def _show_fork(self, takeover: Takeover) -> None:
        board = self.board
        self.playback.seek_position(takeover.fork.position)
        board.inspected = next((ship.id for ship in board.view.fleet(takeover.side)), board.inspected)
        self._fit_map()

    # Playing

    def _pause(self) -> None:
        if self._player:
            self._player.cancel()
        self._player = None
        self.board.stop_animating()

    def _toggle(self) -> None:
        if self.playing:
            self._pause()
            return
        if self.playback.at_end:
            self.seek(0)
        self._player = self.run_worker(self._play())

    async def _play(self) -> None:
        while not self.playback.at_end:
            await self.board.play_beat(self.pace)
            self.redraw()
            await self.playback.rest(0.1 / self.pace)
        self._player = None
        self.redraw()

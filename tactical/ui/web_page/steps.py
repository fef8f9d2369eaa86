"""The steps that the page plays: the log's entries, each with what moves, what flashes and what it changes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.files.words import printable
from tactical.hexes import Hex
from tactical.report.beat import Beat
from tactical.report.entries import entries
from tactical.report.lines import Line, Tone
from tactical.ui.board.map import animation
from tactical.ui.board.map.scene import Effect
from tactical.ui.web_page.scenes import Data, Scenes, changes


class Steps:
    """From one side's beats, but for their places among the records, which would count the enemy's secrets."""

    def __init__(self, opening: State, beats: Sequence[Beat], viewer: int | None) -> None:
        scenes = Scenes(viewer)
        scene = scenes.of(opening)
        self.opening = changes({}, scene)
        self._beats = beats
        self.played: list[Data] = []
        self._beats_told = [0]
        """After each number of steps."""
        told = 0
        for entry in entries(beats):
            told += len(entry.beats)
            moves, effects = _moves(entry.beats), [each for beat in entry.beats for each in _effects(beat)]
            said = [each for each in entry.lines if not each.detail]
            if not (moves or effects or said or told == len(beats)):
                continue
            before, scene = scene, scenes.of(entry.beats[-1].after)
            step = {
                "says": [_spans(each) for each in said or entry.lines[:1]],
                "moves": moves,
                "effects": [_effect_data(each) for each in effects],
                "changes": changes(before, scene),
            }
            self.played.append({name: part for name, part in step.items() if part})
            self._beats_told.append(told)

    def showing(self, beats_told: int) -> int:
        """How many steps it takes to show so many beats."""
        return bisect_left(self._beats_told, beats_told)

    def following(self, position: int) -> int:
        """The step that shows what came next, after so many of the battle's records."""
        told = bisect_right(self._beats, position, key=lambda beat: beat.end)
        return self.showing(min(told + 1, len(self._beats)))


def _spans(line: Line) -> list[str | tuple[str, str]]:
    return [printable(text) if tone is Tone.TEXT else (printable(text), tone.value) for text, tone in line.spans]


def _moves(beats: Sequence[Beat]) -> dict[str, dict[str, list[Hex]]]:
    """The way that each ship and salvo went, from the hex that it began in."""
    moves: dict[str, dict[str, list[Hex]]] = {}
    for beat in beats:
        for event in beat.events:
            if isinstance(event, ev.Moved | ev.Dragged):
                start = beat.before.ships[event.ship].at
                moves.setdefault("counters", {}).setdefault(event.ship, [start]).extend(event.path)
            elif isinstance(event, ev.SalvoMoved):
                start = beat.before.salvos[event.salvo].at
                moves.setdefault("salvos", {}).setdefault(event.salvo, [start]).extend(event.path)
    return moves


def _effects(beat: Beat) -> Iterator[Effect]:
    """The same as on the terminal's map. A page has room for a word where missiles are launched or stopped too."""
    event, view = beat.event, beat.before
    if isinstance(event, ev.NetworkEngaged) and event.stopped:
        ship = view.ships[event.ship]
        yield Effect("pulse", ship.at, ship.at, ship.side, label=f"{event.stopped} stopped")
    elif isinstance(event, ev.SalvoLaunched):
        yield Effect("word", event.salvo.at, event.salvo.at, event.salvo.side, label="launch")
    elif effect := animation.frame(beat, view, beat.after, 1)[1].effect:
        yield effect


def _effect_data(effect: Effect) -> Data:
    return {"kind": effect.kind, "from": effect.start, "to": effect.end, "side": effect.side, "label": effect.label}

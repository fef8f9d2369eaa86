"""What a player missed while the other had the keyboard."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle import events as ev
from tactical.report.story import Beat
from tactical.ui.board.panels.log import beat_rows
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import clickable, row, wrapped

_GRAVEST_FIRST = (ev.ShipBeaten, ev.ShipExploded, ev.HitLanded, ev.SalvoLaunched, ev.Fired)


def recap(beats: Sequence[Beat], width: int, height: int) -> list[Text]:
    """In the order that it happened. If it will not all fit, the gravest news stays."""
    moved = dict.fromkeys(beat.event.ship for beat in beats if isinstance(beat.event, ev.Moved))
    moves = wrapped((f"Moved: {' '.join(moved)}", "dim"), width)[:1] if moved else []
    news = {number: rows for number, beat in enumerate(beats) if (rows := beat_rows(beat, width, details=False))}
    if len(moves) + sum(map(len, news.values())) <= height:
        return [*moves, *(each for rows in news.values() for each in rows)]
    kept: dict[int, list[Text]] = {}
    for number in sorted(news, key=lambda number: _gravity(beats[number])):
        if shown := news[number][: min(3, height - 1 - sum(map(len, kept.values())))]:
            kept[number] = shown
    more = row(("… the rest is in the log: ", "dim"), (label("log"), "key"))
    return [*(each for number in sorted(kept) for each in kept[number]), clickable(more, "log")]


def _gravity(beat: Beat) -> int:
    kind = type(beat.event)
    return _GRAVEST_FIRST.index(kind) if kind in _GRAVEST_FIRST else len(_GRAVEST_FIRST)

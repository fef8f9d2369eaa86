"""The news under the map: the round in brief, and what a player missed while the other had the keyboard."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.beat import Beat
from tactical.report.entries import entries
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.naming import all_called
from tactical.report.summary import Summary, summary
from tactical.ui.board.panels.log import fits, line_rows, whole_lines
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import clickable, heading, row

_IN_THE_SUMMARY = (ev.HitLanded, ev.ShipBeaten, ev.ShipDisabled, ev.ShipTroubled, ev.ShipAbandoned, ev.SalvoLaunched)


def summary_rows(summary: Summary, width: int, height: int) -> list[Text]:
    """The gravest sentences that fit under a heading, each of them whole. Room is kept for the side's own harm."""
    if summary.lines:  # the gravest is never left out for its length, if half as many rows again will hold it
        height = max(height, min(1 + len(line_rows(summary.lines[0], width - 2)), height * 3 // 2))
    kept: list[Line] = []
    for each in dict.fromkeys((*summary.lines[:1], *filter(None, [summary.own_harm]))):
        if fits([*kept, each], width - 2, height - 1):
            kept.append(each)
    for each in summary.lines[1:]:
        if each not in kept:
            if not fits([*kept, each], width - 2, height - 1):
                break
            kept.append(each)
    if not kept:
        return []
    left = len(summary.lines) - len(kept)
    corner = f"{label('log')}: {left} more, and the dice" if left else f"{label('log')}: the dice"
    rows = (row(" ", each) for each in whole_lines(sorted(kept, key=summary.lines.index), width - 2, height))
    first, last = summary.rounds[0], summary.rounds[-1]
    title = f"ROUND {first} IN BRIEF" if first == last else f"ROUNDS {first}-{last} IN BRIEF"
    return [clickable(each, "log") for each in (heading(title, corner, width), *rows)]


def recap_rows(missed: Sequence[Beat], width: int, height: int) -> list[Text]:
    """What the summary does not tell, in the order that it happened. If it will not all fit, the latest stays."""
    lines = _recap([beat for beat in missed if not isinstance(beat.event, _IN_THE_SUMMARY)])
    while lines and not fits(lines, width - 2, height - 1):
        del lines[0]
    if not lines:
        return []
    title = clickable(heading("SINCE YOUR LAST ORDER", "Esc hides", width), "back")
    return [title, *(row(" ", each) for each in whole_lines(lines, width - 2, height - 1))]


def missed_lines(missed: Sequence[Beat], view: State) -> list[Line]:
    """For a player who has been away, perhaps for rounds: the gravest news first, and then the latest of the rest."""
    latest = [beat for beat in missed if beat.round >= missed[-1].round - 1]
    return [*summary(missed, view), *_recap([beat for beat in latest if not isinstance(beat.event, _IN_THE_SUMMARY)])]


def absence_rows(missed: Sequence[Line], width: int, height: int) -> list[Text]:
    lines = missed or [line(Span("Nothing has happened since your last order.", Tone.DIM))]
    corner = "Esc hides" if fits(lines, width - 2, height - 1) else f"{label('log')}: the rest"
    title = clickable(heading("WHILE YOU WERE AWAY", corner, width), "back")
    return [title, *(row(" ", each) for each in whole_lines(lines, width - 2, height - 1))]


def _recap(beats: Sequence[Beat]) -> list[Line]:
    lines: list[Line] = []
    for entry in entries(beats):
        side, view = entry.beats[-1].side, entry.beats[-1].after
        moved = [beat.event.ship for beat in entry.beats if isinstance(beat.event, ev.Moved)]
        if enemies := [ship for ship in moved if view.ships[ship].side != side]:
            lines.append(line(*all_called(view, enemies), Span(" moved", Tone.DIM)))
        lines += [each for each in entry.lines if not each.detail]
    return lines

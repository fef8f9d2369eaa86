"""A replay's timeline: key moments, over a bar of beats, over the rounds. A click on any of it seeks."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.state import State
from tactical.report.lines import SIDE_TONES
from tactical.report.moments import Moment, Weight
from tactical.ui.look.text import Part, cell, clickable, giving, row, selectable
from tactical.ui.widgets.lists import window

_MARKS = {Weight.TURN: "◆", Weight.BLOW: "!", Weight.LOSS: "✕"}


def timeline_rows(
    state: State, told: int, beats: int, rounds: Sequence[tuple[int, int]], moments: Sequence[Moment], width: int
) -> list[Text]:
    """`rounds` has each round's number and its first beat."""
    last, count = width - 3, max(1, beats)

    def place(beat: int) -> int:
        return round(last * beat / count)

    marks: list[Part] = [" "] * (last + 1)
    for moment in sorted(moments, key=lambda each: each.weight):
        marks[place(moment.told)] = clickable(_mark(state, moment), "seek", moment.told)
    here, starts = place(told), {place(beat): beat for _, beat in reversed(rounds)}
    past, ahead = ("".join(glyphs[column in starts] for column in range(last + 1)) for glyphs in ("━┿", "─┼"))
    bar = row((past[:here], "good"), ("●", "strong"), (ahead[here + 1 :], "dim"))
    for column in range(last + 1):
        bar.stylize(giving("seek", starts.get(column, round(count * column / last))), column, column + 1)
    numbers = row()
    for number, beat in rounds:
        gap = place(beat) - numbers.cell_len
        if gap >= bool(numbers) and place(beat) + len(str(number)) <= last + 2:
            label = clickable((str(number), "strong" if number == state.round else "dim"), "seek", beat)
            numbers = row(numbers, " " * gap, label)
    return [row(" ", *marks), row(" ", bar), row(" ", numbers)]


def moment_rows(state: State, told: int, moments: Sequence[Moment], size: tuple[int, int]) -> list[Text]:
    """Those around the present, the latest one picked out."""
    width, height = size
    latest = sum(moment.told <= told for moment in moments) - 1
    rows = []
    for moment in moments[window(len(moments), latest, height)]:
        who = moment.name if len(moment.name) + len(moment.says) + 8 <= width else moment.ship or ""
        says = (moment.says, "text" if moment.told <= told else "dim")
        text = row(cell((f"R{moment.round}", "dim"), 4), _mark(state, moment, f" {who}".rstrip()), " ", says)
        rows.append(clickable(selectable(text, latest >= 0 and moment is moments[latest], width), "seek", moment.told))
    return rows


def _mark(state: State, moment: Moment, name: str = "") -> Text:
    # A squadron that has yet to split off is not in the state, but its mark tells its side.
    ship = state.ships.get(moment.ship or "")
    side = ship.side if ship else moment.ship[:1].isdigit() if moment.ship else None
    return row((_MARKS[moment.weight] + name, "text" if side is None else SIDE_TONES[side].value))

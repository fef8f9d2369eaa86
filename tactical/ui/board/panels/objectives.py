"""The objectives, a line each, in words short enough for the side column."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.setup import SIDES, Objective
from tactical.battle.state import State
from tactical.hexes import CENTRE
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import describe, names_in
from tactical.report.places import bearing
from tactical.report.wavering import wavering_note
from tactical.report.wording import counted
from tactical.rules.objectives import progress
from tactical.ui.look.text import clickable, row, spread, wrapped

_MOST_ROWS = 3


def objective_rows(state: State, viewer: int | None, width: int) -> list[Text]:
    """The nearest to being met come first, since there may not be room for all, and then the viewer's."""
    aims = state.terms.objectives

    def urgency(group: Sequence[int]) -> tuple[float, bool]:
        nearest = max(progress(state, index) / aims[index].count for index in group)
        return -nearest, all(aims[index].side != viewer for index in group)

    rows = (
        _contested(state, group, width) if len(group) > 1 else _one_sided(state, group[0], viewer, width)
        for group in sorted(_groups(aims), key=urgency)[:_MOST_ROWS]
    )
    warning = wrapped((wavering_note(state), "warning"), width) if wavering_note(state) else []
    return [clickable(each, "help", "score") for each in (*warning, *rows)]


def _groups(aims: Sequence[Objective]) -> list[list[int]]:
    """Ground that both sides must hold on the same terms shares a line."""
    groups: dict[object, dict[int, int]] = {}
    for index, each in enumerate(aims):
        groups.setdefault((each.at, each.radius, each.count) if each.type == "hold" else index, {})[each.side] = index
    return [[group[side] for side in SIDES if side in group] for group in groups.values()]


def _contested(state: State, group: Sequence[int], width: int) -> Text:
    aims = state.terms.objectives
    first, second = ((str(progress(state, index)), SIDE_TONES[aims[index].side].value) for index in group)
    aim = aims[group[0]]
    return spread(f" ◆ {_briefly(aim, state)}", row(" ", first, ":", second, f" of {aim.count} "), width)


def _one_sided(state: State, index: int, viewer: int | None, width: int) -> Text:
    aims = state.terms.objectives
    aim, count = aims[index], row(f" {progress(state, index)}/{aims[index].count} ")
    whose = "" if aim.side == viewer else f"{state.terms.sides[aim.side][:8]}: "
    brief, foe = _briefly(aim, state), "foe: " if whose and viewer is not None else whose
    named = brief if aim.type == "hold" else describe(aim, names_in(state), state.terms.chart)
    wordings = [whose + named, foe + named, whose + brief, foe + brief]
    said = next((each for each in wordings if row(" ◆ ", each, count).cell_len <= width), wordings[-1])
    return spread((f" ◆ {said}", SIDE_TONES[aim.side].value), count, width)


def _briefly(aim: Objective, state: State) -> str:
    """Ships go by their marks. Ground goes by what is there and which way it lies, or else by how far out it is."""
    if aim.type != "hold":
        return f"{aim.type} {' '.join(aim.ships)}" + (f" to {aim.edge}" if aim.edge else "")
    if aim.at == CENTRE:
        return "hold the centre"
    way = bearing(CENTRE, aim.at)
    initials = "".join(word[0].upper() for word in way.split("-"))
    others = (each.at for each in state.terms.objectives if each.type == "hold" and each.at not in (aim.at, CENTRE))
    if any(bearing(CENTRE, at) == way for at in others):
        return f"hold {counted(CENTRE.range_to(aim.at), 'hex', 'hexes')} {initials}"
    what = next((each.type for each in state.terms.chart.terrain if each.at == aim.at), "ground")
    return f"hold {initials} {what}"

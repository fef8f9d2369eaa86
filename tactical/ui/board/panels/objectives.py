"""The objectives, a line each, in words short enough for the side column."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.setup import SIDES, Objective
from tactical.battle.state import State
from tactical.hexes import CENTRE
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import describe, names_in
from tactical.report.places import bearing, heading_name
from tactical.report.triggers import foretold
from tactical.report.wavering import wavering_note
from tactical.report.wording import counted
from tactical.rules.objectives import achieved, hexes_to_go, is_lost, progress
from tactical.ui.look.text import Part, at_most, clickable, row, spread, wrapped

_MOST_ROWS, _MOST_OPTIONAL = 3, 2


def objective_rows(state: State, viewer: int | None, width: int) -> list[Text]:
    """There may not be room for all: the nearest to being met come first, then the viewer's, and last the optional."""
    aims = state.terms.objectives

    def urgency(group: Sequence[int]) -> tuple[float, bool]:
        nearest = max(progress(state, index) / aims[index].count for index in group)
        return -nearest, all(aims[index].side != viewer for index in group)

    groups = sorted(_groups(aims), key=urgency)
    optional = [group for group in groups if aims[group[0]].optional]
    shown = [group for group in groups if group not in optional][:_MOST_ROWS] + optional[:_MOST_OPTIONAL]
    rows = (
        _contested(state, group, width) if len(group) > 1 else _one_sided(state, group[0], viewer, width)
        for group in shown
    )
    warning = wrapped((wavering_note(state), "warning"), width) if wavering_note(state) else []
    to_come = [at_most((f" {each}", "dim"), width) for each in foretold(state)[:1]]
    notes = (*_distances(state, shown, width), *_at_the_limit(state, width), *to_come)
    return [clickable(each, "help", "score") for each in (*warning, *rows, *notes)]


def _at_the_limit(state: State, width: int) -> list[Text]:
    if (side := state.terms.winner_at_limit) is None:
        return []
    whose = f" ◆ {at_most(state.terms.sides[side], width - 20).plain} wins"
    return [spread((whose, SIDE_TONES[side].value), f" after R{state.terms.round_limit} ", width)]


def _groups(aims: Sequence[Objective]) -> list[list[int]]:
    """Ground that both sides must hold on the same terms shares a line."""
    groups: dict[object, dict[int, int]] = {}
    for index, each in enumerate(aims):
        groups.setdefault(
            (each.at, each.radius, each.count) if each.type == "hold" and not each.optional else index, {}
        )[each.side] = index
    return [[group[side] for side in SIDES if side in group] for group in groups.values()]


def _contested(state: State, group: Sequence[int], width: int) -> Text:
    aims = state.terms.objectives
    first, second = ((str(progress(state, index)), SIDE_TONES[aims[index].side].value) for index in group)
    aim = aims[group[0]]
    return spread(f" ◆ {_briefly(aim, state)}", row(" ", first, ":", second, f" of {aim.count} "), width)


def _one_sided(state: State, index: int, viewer: int | None, width: int) -> Text:
    aims = state.terms.objectives
    aim, count = aims[index], row(" ", _standing(state, index), " ")
    whose = "" if aim.side == viewer else f"{state.terms.sides[aim.side][:8]}: "
    brief, foe = _briefly(aim, state), "foe: " if whose and viewer is not None else whose
    named = brief if aim.type == "hold" else describe(aim, names_in(state), state.terms.chart)
    middling = [f"{aim.type} {' '.join(aim.ships)} over the {heading_name(aim.edge)} edge"] if aim.edge else []
    wordings = [
        who + what for what in (named, *middling, f"{brief} edge" if aim.edge else brief, brief) for who in (whose, foe)
    ]
    said = next((each for each in wordings if row(" ◆ ", each, count).cell_len <= width), wordings[-1])
    return spread((f" {'◇' if aim.optional else '◆'} {said}", SIDE_TONES[aim.side].value), count, width)


def _distances(state: State, shown: Sequence[Sequence[int]], width: int) -> list[Text]:
    """How far the first listed run for the edge has to go."""
    runs = (aim for aim in (state.terms.objectives[group[0]] for group in shown) if aim.type in ("escort", "escape"))
    if (run := next(runs, None)) is None or (hexes := hexes_to_go(state, run)) is None:
        return []
    return [at_most((f"   {run.type}: {counted(hexes, 'hex', 'hexes')} to go", "dim"), width)]


def _standing(state: State, index: int) -> Part:
    aim = state.terms.objectives[index]
    if aim.optional and achieved(state, index):
        return "met", "good"
    if aim.optional and is_lost(state, index):
        return "lost", "bad"
    return "so far" if aim.to_the_end else f"{progress(state, index)}/{aim.count}"


def _briefly(aim: Objective, state: State) -> str:
    """Ships go by their marks. Ground goes by what is there and which way it lies, or else by how far out it is."""
    if aim.type == "survive":
        return f"keep {' '.join(aim.ships)} alive" if aim.ships else "survive"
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

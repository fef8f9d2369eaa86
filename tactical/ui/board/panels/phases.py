"""The top bar: the round, its phases, the edge, the score, and who is to act."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.setup import SIDES
from tactical.battle.state import State, Step
from tactical.report.lines import SIDE_TONES
from tactical.report.wording import percent
from tactical.rules.edge import chance_of_edge
from tactical.rules.victory import score
from tactical.ui.look.text import Part, at_most, clickable, row, spread

PHASES = {
    "Edge": (Step.EDGE,),
    "Power": (Step.POWER,),
    "Sensors": (Step.SENSORS,),
    "Move": (Step.MOVE_ON, Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.PULL, Step.MOVE_MISSILES),
    "Fire": (
        Step.FIRE_BEAMS,
        Step.SHAKE_OFF,
        Step.FIRE_SPECIAL,
        Step.COUNTER_MISSILES_ATTACK,
        Step.MISSILES_ATTACK,
        Step.BOMBS,
        Step.DAMAGE,
        Step.END_FIRE,
    ),
    "Launch": (Step.LAUNCH, Step.LAUNCH_DAMAGE, Step.DEPLOY),
    "Repair": (Step.REPAIR,),
    "Special": (Step.SPECIAL, Step.CLOSE_QUARTERS, Step.CLEAR_MINES, Step.END_ROUND),
}
_MAIN_PHASES = ("Move", "Fire", "Launch", "Repair")
_ROOMY = 110


def phase_of(state: State) -> str:
    return next((name for name, steps in PHASES.items() if state.turn and state.turn.step in steps), "")


def top_bar(state: State, viewer: int | None, banner: Part, width: int) -> Text:
    """As room runs short the other phases go, then words are shortened, and at last the banner is cut."""
    roomy, current, end = width >= _ROOMY, phase_of(state), row(banner)
    title = f" ROUND {state.round} of {state.terms.round_limit} " if roomy else f" R{state.round} "
    start = clickable((title, "strong"), "help", "score")
    listed = [name for name in PHASES if name != "Sensors" or state.terms.sensors]
    standing = _standing(state, viewer, brief=False)
    for shown in (listed, _MAIN_PHASES, ()):
        left = row(start, _phases(current, shown))
        if left.cell_len + standing.cell_len + end.cell_len <= width:
            break
    else:
        standing = _standing(state, viewer, brief=True)
    return spread(left, row(standing, at_most(end, width - left.cell_len - standing.cell_len)), width)


def _phases(current: str, shown: Sequence[str]) -> Text:
    parts: list[Part] = []
    done = bool(current)
    for name in PHASES:
        if name == current:
            parts += [" ", (f" {name.upper()} ", "current")]
            done = False
        elif name in shown:
            parts.append((f" {name}", "dim" if done else "text"))
    return clickable(row(*parts), "help")


def _standing(state: State, viewer: int | None, brief: bool) -> Text:
    first, second = ((f"{score(state, side):.0f}", SIDE_TONES[side].value) for side in SIDES)
    scores = clickable(row(("Score ", "dim"), first, (":", "dim"), second), "help", "score")
    if state.edge is None:
        return row("  ", scores, " ")
    return row(" ", clickable(_edge(state, state.edge, viewer, brief), "help", "edge"), "  ", scores, " ")


def _edge(state: State, holder: int, viewer: int | None, brief: bool) -> Text:
    """Who has it, and the viewer's chance of having it next round; or the holder's, if no one side is looking."""
    side = holder if viewer is None else viewer
    name = "yours" if holder == viewer else "theirs"
    if viewer is None:
        name = at_most(state.terms.sides[holder], 8).plain
    has_it = row(("Edge ", "dim"), (name, SIDE_TONES[holder].value))
    if state.outcome:
        return has_it
    chance, verb = percent(chance_of_edge(state, side)), "keep" if side == holder else "take"
    if brief:
        return row(has_it, (f", {verb} ", "dim"), chance)
    return row(has_it, (", ", "dim"), chance, (f" to {verb} it", "dim"))

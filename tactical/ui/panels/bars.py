"""The top bar, with the round and its phases, and the bottom bar, with the keys that work now."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.setup import SIDES
from tactical.battle.state import State, Step
from tactical.report.wording import SIDE_TONES
from tactical.rules.victory import score
from tactical.ui.text import Hint, Part, cell, clickable, row, spread

PHASES = {
    "Edge": (Step.EDGE,),
    "Move": (Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.PULL, Step.MOVE_MISSILES),
    "Fire": (Step.FIRE_BEAMS, Step.FIRE_SPECIAL, Step.MISSILES_ATTACK, Step.DAMAGE),
    "Launch": (Step.LAUNCH, Step.DEPLOY),
    "Repair": (Step.REPAIR, Step.END_ROUND),
}
_ROOMY = 110


def phase_of(state: State) -> str:
    return next((name for name, steps in PHASES.items() if state.turn and state.turn.step in steps), "")


def top_bar(state: State, banner: Part, width: int) -> Text:
    roomy, current = width >= _ROOMY, phase_of(state)
    done = list(PHASES).index(current) if current else 0
    phases: list[Part] = []
    for index, name in enumerate(PHASES):
        if name == current:
            phases += [" ", (f" {name.upper()} ", "current")]
        else:
            phases.append((f" {' ' * roomy}{'✓' * (roomy and index < done)}{name}", "dim" if index < done else "text"))
    standing: list[Part] = []
    if state.edge is not None:
        standing += [
            ("Edge ", "dim"),
            _at_most((state.terms.sides[state.edge], SIDE_TONES[state.edge].value), 8),
            "  ",
        ]
    if roomy:
        first, second = ((f"{score(state, side):.0f}", SIDE_TONES[side].value) for side in SIDES)
        standing += [("Score ", "dim"), first, (":", "dim"), second, "  "]
    title = f" ROUND {state.round} of {state.terms.round_limit} " if roomy else f" R{state.round} "
    return spread(row((title, "strong"), *phases), row(*standing, _at_most(banner, 24)), width)


def keys_bar(hints: Sequence[Hint], width: int) -> Text:
    """As many hints as fit. The last, which leads to the rest, always shows."""
    shown = [clickable(row(" ", (hint.key, "key"), f" {hint.says} "), hint.command) for hint in hints]
    while len(shown) > 1 and sum(text.cell_len for text in shown) > width:
        del shown[-2]
    return row(*shown)


def _at_most(part: Part, width: int) -> Text:
    return cell(part, min(width, row(part).cell_len))

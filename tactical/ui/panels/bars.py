"""The top bar, with the round and its phases, and the bottom bar, with the keys that work now."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.setup import SIDES
from tactical.battle.state import State, Step
from tactical.report.wording import SIDE_TONES
from tactical.rules.victory import score
from tactical.ui.keys import relabelled
from tactical.ui.text import Hint, Part, cell, clickable, row, spread

PHASES = {
    "Edge": (Step.EDGE,),
    "Power": (Step.POWER,),
    "Sensors": (Step.SENSORS,),
    "Move": (Step.MOVE_ON, Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.PULL, Step.MOVE_MISSILES),
    "Fire": (
        Step.FIRE_BEAMS,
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
        elif name not in ("Edge", "Power", "Sensors", "Special") or (
            roomy and (name != "Sensors" or state.terms.sensors)
        ):
            phases.append(
                (f" {'✓' if roomy and index < done else ' ' * roomy}{name}", "dim" if index < done else "text")
            )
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
    left, right = row((title, "strong"), *phases), row(*standing, banner)
    return spread(left, right if left.cell_len + right.cell_len < width else banner, width)


def keys_bar(hints: Sequence[Hint], width: int) -> Text:
    """As many hints as fit. The last, which leads to the rest, always shows."""
    shown = [_hint(hint) for hint in hints]
    while len(shown) > 1 and sum(text.cell_len for text in shown) > width:
        del shown[-2]
    return row(*shown)


def _hint(hint: Hint) -> Text:
    commands = hint.command.split()
    keys = [key if hint.fixed else relabelled(key) for key in (hint.key if len(commands) > 1 else [hint.key])]
    between = row("/" * any(len(key) > 1 for key in keys))
    pressed = between.join(clickable((key, "key"), command) for key, command in zip(keys, commands, strict=True))
    return clickable(row(" ", pressed, f" {hint.says} "), commands[-1])


def _at_most(part: Part, width: int) -> Text:
    return cell(part, min(width, row(part).cell_len))

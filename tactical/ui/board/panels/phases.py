"""The top bar: the round, its phases, and who is to act."""

from rich.text import Text

from tactical.battle.setup import SIDES
from tactical.battle.state import State, Step
from tactical.report.lines import SIDE_TONES
from tactical.rules.victory import score
from tactical.ui.look.text import Part, at_most, clickable, row, spread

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
            tick = "✓" if index < done else " "
            phases.append((f" {tick}{name}" if roomy else f" {name}", "dim" if index < done else "text"))
    standing: list[Part] = []
    if state.edge is not None:
        standing += [
            clickable(
                row(("Edge ", "dim"), at_most((state.terms.sides[state.edge], SIDE_TONES[state.edge].value), 8)),
                "help",
                "edge",
            ),
            "  ",
        ]
    if roomy:
        first, second = ((f"{score(state, side):.0f}", SIDE_TONES[side].value) for side in SIDES)
        standing += [clickable(row(("Score ", "dim"), first, (":", "dim"), second), "help", "score"), "  "]
    title = f" ROUND {state.round} of {state.terms.round_limit} " if roomy else f" R{state.round} "
    left, right = (
        row(clickable((title, "strong"), "help", "score"), clickable(row(*phases), "help")),
        row(*standing, banner),
    )
    return spread(left, right if left.cell_len + right.cell_len < width else banner, width)

"""The warning that a side is about to break off."""

from tactical.battle.state import State, Wavering

_WARNING_ROUNDS = 3
"""A side that needs only a hit is not warned sooner, as most rounds bring one."""


def is_pressing(wavering: Wavering, round_number: int) -> bool:
    return wavering.needs_score is not None or wavering.last_round - round_number < _WARNING_ROUNDS


def terms_of(wavering: Wavering) -> str:
    unless = "it lands a hit" if wavering.needs_score is None else f"its score reaches {wavering.needs_score:g}"
    return f"breaks off after round {wavering.last_round}, unless {unless}"


def wavering_note(state: State) -> str:
    """Empty if there is nothing to warn of."""
    if state.outcome or not (state.wavering and is_pressing(state.wavering, state.round)):
        return ""
    return f"{state.terms.sides[state.wavering.side]} {terms_of(state.wavering)}"

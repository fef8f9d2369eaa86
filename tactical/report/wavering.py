"""The warning that a side is about to break off."""

from tactical.battle.state import State, Wavering

_WARNING_ROUNDS = 3
"""A side that needs only a hit is not warned sooner, as most rounds bring one."""


def is_pressing(wavering: Wavering, round_number: int) -> bool:
    return wavering.needs_score is not None or wavering.last_round - round_number < _WARNING_ROUNDS


def terms_of(state: State, wavering: Wavering) -> str:
    when = f"after round {wavering.last_round}"
    if wavering.side is None:
        return f"Both sides break off {when}, unless a hit lands"
    unless = "it lands a hit" if wavering.needs_score is None else f"its score reaches {wavering.needs_score:g}"
    return f"{state.terms.sides[wavering.side]} will break off {when}, unless {unless}"


def wavering_note(state: State) -> str:
    """Empty if there is nothing to warn of."""
    if state.outcome or not (state.wavering and is_pressing(state.wavering, state.round)):
        return ""
    return terms_of(state, state.wavering)

"""Why a side lost, in plain words, from how the battles went.

The harm that a side does is a product: the guns that could fire, the share that hit, the share that got past the
shield, and so on. Each reason is one factor, and weighs the logarithm of how much better the enemy's was.
"""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from tactical.lab.conduct import EMPTY, FIRED, KNOCKED_OUT, OUT_OF_ARC, OUT_OF_RANGE, UNCHARGED, Conduct
from tactical.report.wording import counted

_WORTH_SAYING = 0.2
"""The enemy did about a fifth better."""
_FEWEST = 5
"""A share of fewer cases than this is taken for luck."""
_SILENT = {
    OUT_OF_RANGE: "Outranged: your guns could not reach for {} of the fighting",
    OUT_OF_ARC: "Outflanked: your guns could not bear for {} of the fighting",
    UNCHARGED: "Short of power: your guns were uncharged for {} of the fighting",
    KNOCKED_OUT: "Disarmed: your guns were out of action for {} of the fighting",
    EMPTY: "Out of shot: your guns were empty for {} of the fighting",
}


class Reason(NamedTuple):
    weight: float
    words: str


def why_it_lost(ours: Conduct, theirs: Conduct) -> list[str]:
    """The weightiest first, from the battles that a side lost."""
    if not (ours.guns or ours.counts["rolls"] or ours.counts["launched"] or ours.counts["landed"]):
        return ["It never fired a shot."]
    found = [*_guns(ours, theirs), *_hits(ours, theirs), *_volume(ours, theirs), *_missiles(ours), *_edge(ours, theirs)]
    reasons = [each.words for each in sorted(found, reverse=True) if each.weight >= _WORTH_SAYING]
    return reasons or ["No one weakness stands out from the dice."]


def how_it_ended(ours: Conduct, theirs: Conduct) -> str:
    said = []
    for weapon, harm in (+theirs.harm).most_common(1):
        said.append(f"Their {weapon.lower()} did {harm / theirs.harm.total():.0%} of the harm.")
    for cause, _ in ours.ends.most_common(1):
        said.append(f"The usual end: {cause}.")
    return " ".join(said)


def _behind(ours: float, theirs: float) -> float:
    """For two shares, of which more is better."""
    return log((theirs + 0.05) / (ours + 0.05))


def _share(side: Conduct, part: str, whole: str) -> float | None:
    return side.counts[part] / side.counts[whole] if side.counts[whole] >= _FEWEST else None


def _guns(ours: Conduct, theirs: Conduct) -> Iterator[Reason]:
    for state, words in _SILENT.items() if ours.guns else ():
        our, their = (side.guns[state] / max(1, side.guns.total()) for side in (ours, theirs))
        beside = f", and theirs for {their:.0%}." if theirs.guns else "."
        yield Reason(_behind(1 - our, 1 - their), words.format(f"{our:.0%}") + beside)
    our_aim, their_aim = (_share(side, "on target", "rolls") for side in (ours, theirs))
    if our_aim is not None and their_aim is not None:
        words = f"Outshot: {our_aim:.0%} of your shots hit, and {their_aim:.0%} of theirs."
        yield Reason(_behind(our_aim, their_aim), words)


def _hits(ours: Conduct, theirs: Conduct) -> Iterator[Reason]:
    if (shielded := _share(ours, "shielded", "landed")) is not None:
        weight = _behind(1 - shielded, 1 - (_share(theirs, "shielded", "landed") or 0))
        yield Reason(weight, f"Their shield soaked up {shielded:.0%} of your hits.")
    our_hits, their_hits = (side.counts["landed"] - side.counts["shielded"] for side in (ours, theirs))
    our_harm, their_harm = (side.counts["harmful"] for side in (ours, theirs))
    if min(our_hits, their_hits) >= _FEWEST:
        our, their = our_harm / our_hits, their_harm / their_hits
        words = f"Too light: {1 - our:.0%} of your hits on their hull did nothing, and {1 - their:.0%} of theirs."
        yield Reason(_behind(our, their), words)
    elif their_hits >= _FEWEST and not ours.counts["landed"] and ours.counts["rolls"] < _FEWEST:
        yield Reason(_WORTH_SAYING, "It never landed a hit.")
    if our_harm >= _FEWEST and their_harm and ours.ends:
        stood, lasted = our_harm / ours.counts["battles"], their_harm / ours.counts["battles"]
        words = f"Outlasted: {counted(round(lasted), 'damaging hit')} beat you, and they stood {stood:.0f} of yours."
        if round(stood) > round(lasted):
            yield Reason(log(stood / lasted) + _WORTH_SAYING, words)


def _volume(ours: Conduct, theirs: Conduct) -> Iterator[Reason]:
    """Beyond what silent guns explain."""
    our_fire, their_fire = (
        (side.counts["rolls"] + side.counts["launched"]) / side.counts["battles"] for side in (ours, theirs)
    )
    in_action = [max(0.05, side.guns[FIRED] / side.guns.total()) if side.guns else 1 for side in (ours, theirs)]
    if our_fire and round(their_fire) > round(our_fire):
        weight = log(their_fire / our_fire) - max(0, log(in_action[1] / in_action[0]))
        yours = f"to your {our_fire:.0f}" if our_fire >= 1 else "and you seldom made one"
        yield Reason(weight, f"Outgunned: they made {counted(round(their_fire), 'attack')} in a duel, {yours}.")


def _missiles(ours: Conduct) -> Iterator[Reason]:
    """They matter as far as the side relies on them."""
    relies = ours.counts["launched"] / max(1, ours.counts["launched"] + ours.counts["rolls"])
    if (stopped := _share(ours, "stopped", "launched")) is not None:
        yield Reason(relies * _behind(1 - stopped, 1), f"They shot down {stopped:.0%} of your missiles.")
    if (astray := _share(ours, "astray", "launched")) is not None:
        yield Reason(relies * _behind(1 - astray, 1), f"{astray:.0%} of your missiles never caught their target.")
    if (dry := ours.counts["ran dry"] / ours.counts["ships"]) >= 0.5:
        yield Reason(relies * dry, f"Out of ordnance: {dry:.0%} of your ships emptied their racks.")


def _edge(ours: Conduct, theirs: Conduct) -> Iterator[Reason]:
    rounds = ours.counts["edge"] + theirs.counts["edge"]
    if rounds >= 2 * _FEWEST:
        share = theirs.counts["edge"] / rounds
        yield Reason(_behind(1 - share, share) / 2, f"They had the edge in {share:.0%} of rounds.")

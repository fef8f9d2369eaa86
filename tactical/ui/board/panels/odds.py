"""An attack's odds, spelled out before it is made."""

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.catalog.rows import Item
from tactical.catalog.traits import Trait
from tactical.checks import SUCCESSES, Odds, odds, situation_die_name, total
from tactical.damage import sails_of
from tactical.damage.squadron import craft_lost_to
from tactical.report.shot_odds import if_it_hits
from tactical.report.wording import firepower, percent
from tactical.rules.fire.volleys import Attempt, Volley
from tactical.rules.movement.cables import in_contact
from tactical.ui.look.text import Part, clickable, flowed, row, wrapped

_OUTCOMES = {
    "absorbed": "shield",
    "hull_damage": "hull",
    "system_failure": "system",
    "casualties": "crew",
    "compartment_lost": "wrecks",
    "ship_destroyed": "kills",
}


def by_tracks(state: State) -> bool:
    """Only the drawing of damage differs with the resolver."""
    return state.terms.damage == "tracks"


def firepower_in(state: State, punch: Punch | None) -> str:
    return firepower(punch, by_tracks(state))


def to_hit(volley: Volley, attempts: list[Attempt], width: int) -> list[Text]:
    """The first die's modifiers by name, the situation dice, and the odds of each die on average."""
    modifiers = [
        row((f"{name} ", "dim"), (f"{steps:+}", "warning" if steps > 0 else "good"))
        for name, steps in attempts[0].modifiers
    ]
    dice = dict.fromkeys(situation_die_name(total(attempt.modifiers)) or "+0" for attempt in attempts)
    each = _average(volley.score, attempts)
    qualities = [
        row((f"{name} ", "dim"), percent(chance)) for name, chance in zip(("Ord", "Good", "Amz"), each[1:], strict=True)
    ]
    rolls = (f"{len(attempts)}× " if len(attempts) > 1 else "") + "d20" + "/".join(dice)
    needs = row(("≤ ", "dim"), (str(volley.score), "strong"))
    chances = [row(rolls, " ", needs), Text(" ").join(qualities)]
    if volley.gunner:
        modifiers.insert(0, row((f"{volley.gunner} aims", "good")))
    rows = [*flowed(modifiers, width), *flowed(chances, width, gap=" ")]
    if volley.fooled:
        rows += wrapped((f"{percent(volley.fooled)} that a decoy draws half", "network"), width)
    return [clickable(each, "help", "hit") for each in rows]


def on_a_hit(
    state: State, target: Ship, punch: Punch, score: int, attempts: list[Attempt], aspect: str, width: int
) -> list[Text]:
    if target.craft > 1:
        needed = "/".join(f"{1 / craft_lost_to(punch, quality):.0f}" for quality in SUCCESSES)
        return wrapped(f"A craft is lost to {needed} Ord/Good/Amz hits", width)
    outcome = if_it_hits(state, target, punch, _average(score, attempts), aspect)._asdict()
    chances: list[Part] = [
        row((f"{word} ", "dim"), percent(outcome[key])) for key, word in _OUTCOMES.items() if outcome[key] > 1e-9
    ]
    rows = flowed([("A hit:", "text"), *(chances or [("no effect", "dim")])], width, gap=" ")
    if sails_of(target):
        rows += wrapped("Any hit also destroys its sail", width)
    return [clickable(each, "help", "outcome") for each in rows]


def splash(state: State, side: int, item: Item, target: str, width: int) -> list[Text]:
    """An area effect also strikes whatever is in contact with the target."""
    touching = [state.ships[ship] for ship in in_contact(state, target)] if Trait.AREA_EFFECT in item.traits else []
    friendly = any(ship.side == side for ship in touching)
    said = f"Splashes {' '.join(ship.id for ship in touching)}" + (": friendly fire!" if friendly else "")
    return wrapped((said, "bad" if friendly else "text"), width) if touching else []


def _average(score: int, attempts: list[Attempt]) -> Odds:
    each = [odds(score, total(attempt.modifiers)) for attempt in attempts]
    return Odds(*(sum(column) / len(each) for column in zip(*each, strict=True)))

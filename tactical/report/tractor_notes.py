"""What so many tractor locks would do, in the words of the panels and the help."""

from tactical.battle.ship import Ship
from tactical.rules.movement import tractors


def effect_of_locks(holder: Ship, target: Ship, barrels: int) -> str:
    pulls = tractors.pulls(holder, target, barrels)
    if not pulls:
        return "too weak for either ship"
    pulled = " and ".join(pull.ship.name for pull in pulls)
    said = f"pull {pulls[0].acceleration:g} on {pulled}"
    if barrels < tractors.barrels_to_hold(target):
        return f"{said}, but too few to hold {target.name}"
    return f"held ({tractors.HELD_STEPS} to hit it, {tractors.HELD_FIRE_STEPS:+} to its guns), {said}"

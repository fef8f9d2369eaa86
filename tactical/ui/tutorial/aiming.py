"""Talking a player through the tables of a fire, launch or countermeasures step."""

from tactical.battle.decisions import FireDecision
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules.fire.gunnery import why_not
from tactical.rules.sight import sight
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.fire_at_will import fire_at_will
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.drafts.launch_rows import LaunchRow
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, advice


def hold_fire(draft: FireDraft) -> None:
    draft.choices = dict.fromkeys(draft.choices, "hold")


def hold_launches(draft: LaunchDraft) -> None:
    draft.choices = dict.fromkeys(draft.choices)


def bears_on(state: State, ship: Ship, target: Ship) -> bool:
    seen = sight(state.terms.chart, ship, target)
    return any(not why_not(state, ship, mount, target, seen) for mount in ship.design.mounts)


def open_fire(state: State, decision: FireDecision) -> FireOrder:
    return FireOrder(tuple(fire_at_will(state, decision.guns)))


def unaimed(draft: FireDraft, target: str) -> list[tuple[str, int]]:
    """Mounts that could fire on a target, and are not set to."""
    aimed = [key for key, choice in draft.choices.items() if isinstance(choice, Shot) and choice.target == target]
    return [key for key, gun in draft.guns.items() if target in gun.targets and key not in aimed]


def aim(draft: FireDraft, target: str, why: str, *points_at: Feature) -> Advice | None:
    """The next key toward aiming all that bears at a target, or None once it is."""
    if draft.prompt():
        return advice("It is asking for a ship's mark, to aim every mount at once.", "back", "to cancel that")
    if not (idle := unaimed(draft, target)):
        return None
    if draft.key not in idle:
        return advice(why, "down", "for the next mount", *points_at)
    does = "for the next target" if isinstance(draft.choices[draft.key], Shot) else "to aim"
    return advice(why, "right", does, *points_at)


def choose(draft: LaunchDraft, launch_row: LaunchRow, why: str, does: str, *points_at: Feature) -> Advice | None:
    """The next key toward using a row, or None once it is in use."""
    if draft.choices[launch_row]:
        return None
    if draft.selected_row is launch_row:
        return advice(why, "right", does, *points_at)
    return advice(why, "down", "for the next row", *points_at)

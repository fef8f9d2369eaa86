"""Talking a player through the tables of a fire, launch or countermeasures step."""

from tactical.battle.orders import Shot
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.drafts.launch_rows import LaunchRow
from tactical.ui.tutorial.lesson import Advice, advice


def hold_fire(draft: FireDraft) -> None:
    draft.choices = dict.fromkeys(draft.choices, "hold")


def hold_launches(draft: LaunchDraft) -> None:
    draft.choices = dict.fromkeys(draft.choices)


def unaimed(draft: FireDraft, target: str) -> list[tuple[str, int]]:
    """Mounts that could fire on a target, and are not set to."""
    aimed = [key for key, choice in draft.choices.items() if isinstance(choice, Shot) and choice.target == target]
    return [key for key, gun in draft.guns.items() if target in gun.targets and key not in aimed]


def aim(draft: FireDraft, target: str, why: str) -> Advice | None:
    """The next key toward aiming all that bears at a target, or None once it is."""
    if draft.prompt():
        return advice("It is asking for a ship's mark, to aim every mount at once.", "back", "to cancel that")
    if not (idle := unaimed(draft, target)):
        return None
    if draft.key not in idle:
        return advice(why, "down", "for the next mount")
    return advice(why, "right", "for the next target" if isinstance(draft.choices[draft.key], Shot) else "to aim")


def choose(draft: LaunchDraft, launch_row: LaunchRow, why: str, does: str) -> Advice | None:
    """The next key toward using a row, or None once it is in use."""
    if draft.choices[launch_row]:
        return None
    return advice(why, "right", does) if draft.selected_row is launch_row else advice(why, "down", "for the next row")

"""The yes-or-no questions that a routine decision comes down to, and what makes each the same as an earlier one."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from tactical.ai.captain.attack_value import missiles_due
from tactical.battle.decisions import Decision, DeployDecision, FireDecision, SpecialDecision
from tactical.battle.orders import Act
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.play.order_parts import PartName
from tactical.rules.special_orders import offers

_EXPENDABLES = ("networks", "chaff", "decoys", "remotes", "probes")
_CLOUDS = ("networks", "chaff")
_FLEETING = (Act.RAM, Act.BOARD, Act.TRANSPORT)
_CARRIERS_WORK = (Act.LAUNCH, Act.RECOVER)


class Question(NamedTuple):
    part: PartName
    topic: Hashable
    """A player who has done as the captain would is not asked again on this topic, while the captain's mind holds."""
    case: Hashable
    """A player who has said no is not asked again in this very case."""
    is_idle: bool = False
    """Nothing calls for it, so a player who takes suggestions is asked only if it is suggested."""


def questions_in(view: State, decision: Decision) -> list[Question] | None:
    """None if the decision is never routine."""
    match decision:
        case DeployDecision():
            return list(_countermeasures(view, decision))
        case SpecialDecision():
            return list(_special_orders(view, decision))
        case FireDecision() if all(_is_tractor(view, gun.ship, gun.mount) for gun in decision.guns):
            return list(_tractors(decision))
    return None


def _countermeasures(view: State, decision: DeployDecision) -> Iterator[Question]:
    offered = {kind: getattr(decision, kind) for kind in _EXPENDABLES}
    offered["launches"] = dict.fromkeys(rack.ship for rack in decision.racks)
    for kind, ships in offered.items():
        for ship in ships:
            due = frozenset(salvo.id for salvo in missiles_due(view, view.ships[ship]))
            yield Question(PartName(kind, ship), kind, (kind, ship, due), is_idle=kind in _CLOUDS and not due)


def _special_orders(view: State, decision: SpecialDecision) -> Iterator[Question]:
    for option in decision.options:
        if offers.is_worth_asking(view, option):
            part = PartName("specials", option.ship, (option.act, option.target))
            trouble = view.ships[option.ship].trouble
            case = (part, view.round if option.act in _FLEETING else trouble)
            if option.act is Act.RAM:  # a no stands for any target, but a yes is for this round alone
                yield Question(part, case, (option.ship, option.act, trouble))
            else:
                yield Question(part, (option.act, option.ship) if option.act in _CARRIERS_WORK else case, case)


def _is_tractor(view: State, ship: str, mount: int) -> bool:
    return Trait.TRACTOR in view.ships[ship].design.mounts[mount].weapon.traits


def _tractors(decision: FireDecision) -> Iterator[Question]:
    for gun in decision.guns:
        for kind in ("shots", "releases"):
            part = PartName(kind, gun.ship, gun.mount)
            case = (part, gun.holding, frozenset(gun.targets))
            yield Question(part, case, case)

"""A mistake, and the better order, in plain words."""

from collections import Counter
from collections.abc import Iterator

from tactical.ai.advice.outlook import Outlook
from tactical.battle.legs import trace
from tactical.battle.orders import (
    Act,
    DeployOrder,
    FireOrder,
    Launch,
    LaunchOrder,
    Move,
    MoveOrder,
    Order,
    PowerOrder,
    RepairOrder,
    SpecialOrder,
)
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.lab.review.findings import Better
from tactical.lab.review.mistakes import Choice
from tactical.report.naming import called, in_prose, series, so_many
from tactical.report.wording import counted, plot
from tactical.rules import terrain
from tactical.rules.moves import hold_course

_NOTHING: dict[type[Order], str] = {
    FireOrder: "hold fire",
    LaunchOrder: "launch nothing",
    DeployOrder: "deploy nothing",
    PowerOrder: "leave its power as it was",
    RepairOrder: "leave repairs to the crew",
    SpecialOrder: "carry on as it was",
}
_ACTS = {
    Act.LAUNCH: "launch",
    Act.RECOVER: "recover",
    Act.TRANSPORT: "send troops to",
    Act.STARFALL: "make starfall",
}
_SLIGHT_HARM = 0.01
_CLEARLY = 1.25


def told(choice: Choice, better: Order) -> tuple[str, Better]:
    """Of the ship whose part of the order matters most."""
    view, given, side = choice.view, choice.given, choice.decision.side
    if given.give_up != better.give_up:
        name = view.terms.sides[side]
        done = {"concede": "conceded a battle that it could still win", "withdraw": "withdrew", None: "fought on"}
        instead = "withdraw" if better.give_up else "fight on"
        return f"{name} {done[given.give_up]}.", Better(better, given, f"Better: {instead}.", None)
    fleet = view.fleet(side)
    differing = [ship for ship in fleet if part_of(view, ship, given) != part_of(view, ship, better)]
    if not differing:  # in modes, or in which mount or salvo is which
        says = f"{view.terms.sides[side]} chose the right targets, but not the best use of its weapons."
        return says, Better(better, given, "Better: the captain's own choice of mounts and modes.", None)
    if isinstance(given, MoveOrder) and isinstance(better, MoveOrder):
        faults = [(_fault(view, ship, move_of(ship, given), move_of(ship, better)), ship) for ship in differing]
        (_, fault), ship = max(faults, key=lambda each: each[0][0])
    else:
        ship = max(differing, key=lambda each: each.design.cost * each.craft)
        fault = f"was ordered to {part_of(view, ship, given)}"
    others = counted(len(differing) - 1, "other ship")
    instead = f"Better: {part_of(view, ship, better)}{f', and new orders for {others}' if len(differing) > 1 else ''}."
    return f"{called(view, ship.id).text} {fault}.", Better(better, given, instead, ship.id)


def move_of(ship: Ship, order: MoveOrder) -> Move:
    return next((move for move in order.moves if move.ship == ship.id), hold_course(ship))


def part_of(view: State, ship: Ship, order: Order) -> str:
    """What an order tells one ship to do, such as `fire 2 mounts at Karst`."""
    if isinstance(order, MoveOrder):
        move = move_of(ship, order)
        course = f"speed {move.speed} ({plot(move.legs)})"
        return f"{course} and a {move.check}" if move.check else course
    return series(list(_deeds(view, ship, order))) or _NOTHING[type(order)]


def _deeds(view: State, ship: Ship, order: Order) -> Iterator[str]:
    match order:
        case FireOrder():
            targets = (shot.target for shot in order.shots if shot.ship == ship.id)
            aimed = Counter(_target_name(view, target) for target in targets)
            at = [f"{counted(count, 'mount')} at {target}" for target, count in sorted(aimed.items())]
            if at:
                yield f"fire {series(at)}"
            if any(holder == ship.id for holder, _ in order.releases):
                yield "release its tractor"
        case LaunchOrder():
            yield from _launches(view, ship, order.launches)
            if any(lay.ship == ship.id for lay in order.lays):
                yield "lay mines"
        case DeployOrder():
            probing = [prober for prober, _ in order.probes]
            kinds = {"its network": order.networks, "chaff": order.chaff, "a decoy": order.decoys}
            kinds |= {"remotes": order.remotes, "a probe": tuple(probing)}
            if deployed := [kind for kind, ships in kinds.items() if ship.id in ships]:
                yield f"deploy {series(deployed)}"
            yield from _launches(view, ship, order.launches)
        case PowerOrder() if settings := dict(order.settings).get(ship.id):
            if settings.off:
                yield f"switch off its {series([each.replace('-', ' ') for each in settings.off])}"
            if settings.silent:
                yield "run silent"
            yield f"power its {settings.first[0]} first" if settings.first else "share its power as usual"
        case RepairOrder() if any(mender == ship.id for mender, _ in order.first):
            yield "change the order of its repairs"
        case SpecialOrder():
            for special in (each for each in order.specials if each.ship == ship.id):
                target = called(view, special.target).text if special.target in view.ships else ""
                yield f"{_ACTS.get(special.act, special.act)} {target}".strip()


def _target_name(view: State, target: str) -> str:
    return "missiles" if target in view.salvos else called(view, target).text


def _launches(view: State, ship: Ship, launches: tuple[Launch, ...]) -> Iterator[str]:
    sent: Counter[tuple[str, str]] = Counter()
    for launch in (each for each in launches if each.ship == ship.id):
        sent[in_prose(ship.design.loads[launch.load][1].name), _target_name(view, launch.target)] += launch.count
    if sent:
        yield "launch " + series([f"{so_many(count, kind)} at {target}" for (kind, target), count in sent.items()])


def _fault(view: State, ship: Ship, given: Move, better: Move) -> tuple[float, str]:
    """How much worse a ship's move was, as harm, and in what way."""
    path, at, _ = trace(ship.at, ship.heading, given.legs)
    if terrain.impact(view.terms.chart, path, given.speed):
        return 2, "was steered into a planet"
    if not view.terms.chart.holds(at):
        return 1, "was steered off the map"
    outlook = Outlook(view, ship)
    had, offered = outlook.of_move(given), outlook.of_move(better)
    (dealt, taken), (to_deal, to_take) = ((each.deal.likely.worth, each.take.likely.worth) for each in (had, offered))
    faults = []
    if offered.target and to_deal > _CLEARLY * dealt + _SLIGHT_HARM:
        shot = "a good shot" if dealt > _SLIGHT_HARM else "its shot"
        faults.append(f"gave up {shot} at {called(view, offered.target).text}")
    if taken > _CLEARLY * to_take + _SLIGHT_HARM:
        faults.append("flew into missiles" if had.missiles > offered.missiles else "flew into heavier fire")
    return to_deal - dealt + taken - to_take, series(faults) or "moved out of position"

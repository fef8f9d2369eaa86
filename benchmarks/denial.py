"""What each headline system is worth: deny it to one side, and see how that side's wins change.

Captains fight every seed once with nothing denied, and again for each denial and side. The change is in points of
the denied side's share of wins, with a 95% interval. A side that has no such system is left out.
With no scenario named, each is denied where a briefing says that it matters.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import cache, partial
from math import sqrt
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.balance import FIRST_SEED
from tactical.ai import captain
from tactical.battle import events as ev
from tactical.battle.decisions import Decision, DeployDecision, FireDecision, Gun, LaunchDecision, MoveDecision, Rack
from tactical.battle.orders import Order
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, Setup, enemy_of
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.damage import effects
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.hexes import QUADRANTS, ZERO_ARCS
from tactical.lab.workers import in_processes
from tactical.rules import repair
from tactical.scenarios.loading import load_scenario
from tactical.ships.design import Design, Load

Fleet = Sequence[Design]


@dataclass(frozen=True, kw_only=True)
class Denial:
    bites: Callable[[Fleet, Fleet], bool] = lambda own, enemy: True
    """Whether these fleets have anything to deny."""
    decide: Callable[[State, Decision], Order] = captain.decide
    """The denied side's bot."""
    rules: Callable[[int], AbstractContextManager[object]] = nullcontext
    """Bends the rules against a side for as long as it is entered."""


def _blind_to_arcs(view: State, decision: Decision) -> Order:
    """It moves as if every gun on the map bore all round."""
    if isinstance(decision, MoveDecision):
        view.ships = {mark: replace(ship, design=_all_round(ship.design)) for mark, ship in view.ships.items()}
    return captain.decide(view, decision)


@cache
def _all_round(design: Design) -> Design:
    systems = (
        replace(each, mount=replace(each.mount, arcs=(*QUADRANTS, *ZERO_ARCS))) if each.mount else each
        for each in design.systems
    )
    return replace(design, systems=tuple(systems))


def _is_missile(load: Load) -> bool:
    return load.propulsion.kind == "missile" and not load.boards


def _has_missiles(fleet: Fleet) -> bool:
    return any(_is_missile(load) for design in fleet for _, load in design.loads)


def _without_missiles(view: State, decision: Decision) -> Order:
    """It launches none at ships. It keeps its bombs, mines and boarding pods."""

    def holds_missiles(rack: Rack) -> bool:
        return _is_missile(view.ships[rack.ship].design.loads[rack.load][1])

    if isinstance(decision, LaunchDecision):
        decision = replace(decision, racks=tuple(rack for rack in decision.racks if not holds_missiles(rack)))
    return captain.decide(view, decision)


def _without_point_defense(view: State, decision: Decision) -> Order:
    """Neither its guns nor its counter-missiles attack a salvo."""
    if isinstance(decision, FireDecision):
        guns = (replace(gun, targets=tuple(filter(view.ships.get, gun.targets))) for gun in decision.guns)
        decision = replace(decision, guns=tuple(guns))
    if isinstance(decision, DeployDecision):
        decision = replace(decision, racks=())
    return captain.decide(view, decision)


def _without_networks(view: State, decision: Decision) -> Order:
    if isinstance(decision, DeployDecision):
        decision = replace(decision, networks=())
    return captain.decide(view, decision)


def _is_tractor(view: State, gun: Gun) -> bool:
    return view.ships[gun.ship].design.mounts[gun.mount].is_tractor


def _without_tractors(view: State, decision: Decision) -> Order:
    if isinstance(decision, FireDecision):
        decision = replace(decision, guns=tuple(gun for gun in decision.guns if not _is_tractor(view, gun)))
    return captain.decide(view, decision)


def _without_focus(view: State, decision: Decision) -> Order:
    """Of the ships that a gun or rack could attack, it may choose only the nearest. Its tractors are left free."""

    def narrowed(ship: str, targets: tuple[str, ...]) -> tuple[str, ...]:
        at, ships = view.ships[ship].at, [target for target in targets if target in view.ships]
        nearest = min(ships, key=lambda target: at.range_to(view.ships[target].at), default=None)
        return tuple(target for target in targets if target == nearest or target in view.salvos)

    if isinstance(decision, FireDecision):
        guns = (
            gun if _is_tractor(view, gun) else replace(gun, targets=narrowed(gun.ship, gun.targets))
            for gun in decision.guns
        )
        decision = replace(decision, guns=tuple(guns))
    if isinstance(decision, LaunchDecision):
        racks = (replace(rack, targets=narrowed(rack.ship, rack.targets)) for rack in decision.racks)
        decision = replace(decision, racks=tuple(racks))
    return captain.decide(view, decision)


def _without_cooling(view: State, decision: Decision) -> Order:
    """It moves as if its own capacitors were empty, so it never pulls a full ship out."""
    if isinstance(decision, MoveDecision):
        for ship in view.fleet(decision.side):
            view.ships[ship.id] = replace(ship, defenses=ship.defenses._replace(charge=0))
    return captain.decide(view, decision)


def _no_bleed_off(side: int) -> AbstractContextManager[object]:
    emit = Referee.emit

    def unless_it_bleeds(referee: Referee, event: ev.Event) -> None:
        if not (isinstance(event, ev.BledOff) and referee.state.ships[event.ship].side == side):
            emit(referee, event)

    return patch.object(Referee, "emit", unless_it_bleeds)


def _no_enemy_failures(side: int) -> AbstractContextManager[object]:
    """A failure does nothing to an enemy's system. Under compartment damage, one still goes with its compartment."""
    fail = effects.fail

    def unless_an_enemys(referee: Referee, ship: str, *how: Any) -> None:
        if referee.state.ships[ship].side == side:
            fail(referee, ship, *how)

    return patch.object(effects, "fail", unless_an_enemys)


def _no_repairs(side: int) -> AbstractContextManager[object]:
    """Its ships get no repair checks, and their engineers mend nothing."""
    checks_for = repair.checks_for
    return patch.object(repair, "checks_for", lambda state, ship: 0 if ship.side == side else checks_for(state, ship))


def _defended_by(trait: Trait) -> Callable[[Fleet, Fleet], bool]:
    return lambda own, enemy: any(design.defense_with(trait) for design in own)


DENIALS = {
    "arcs": Denial(decide=_blind_to_arcs),
    "missiles": Denial(decide=_without_missiles, bites=lambda own, enemy: _has_missiles(own)),
    "point-defense": Denial(decide=_without_point_defense, bites=lambda own, enemy: any(each.loads for each in enemy)),
    "networks": Denial(decide=_without_networks, bites=_defended_by(Trait.NETWORK)),
    "tractors": Denial(decide=_without_tractors, bites=lambda own, enemy: any(each.tractor_barrels for each in own)),
    "bleed-off": Denial(rules=_no_bleed_off, bites=_defended_by(Trait.ABLATIVE)),
    "cooling": Denial(decide=_without_cooling, bites=_defended_by(Trait.ABLATIVE)),
    "focus": Denial(decide=_without_focus, bites=lambda own, enemy: len(enemy) > 1),
    "system-failures": Denial(rules=_no_enemy_failures),
    "repairs": Denial(rules=_no_repairs),
}


class Trial(NamedTuple):
    denied: str
    side: int


CLAIMS = {
    "bull-ring": [Trial("arcs", 0)],
    "forty-birds": [Trial("networks", 0), Trial("missiles", 1)],
    "lame-duck": [Trial("point-defense", 0), Trial("repairs", 0)],
    "hammer-and-anvil": [Trial("tractors", 0), Trial("system-failures", 1)],
    "prize-crew": [Trial("tractors", 0)],
    "brimful": [Trial("bleed-off", 0), Trial("focus", 0), Trial("cooling", 0)],
}
"""What each scenario is built round, and for which side."""


def trials_that_bite(setup: Setup) -> list[Trial]:
    fleets = [[setup.designs[ship.design] for ship in setup.ships if ship.side == side] for side in SIDES]
    return [
        Trial(name, side)
        for name, denial in DENIALS.items()
        for side in SIDES
        if denial.bites(fleets[side], fleets[enemy_of(side)])
    ]


class Ending(NamedTuple):
    winner: int | None
    dice_rolled: int
    """With the winner, enough to tell nearly any two battles apart."""


def fight(setup: Setup, denied: str | None, side: int, seed: int) -> Ending:
    denial, dice = DENIALS[denied] if denied else Denial(), SeededDice(seed)
    battle = Battle(State.opening(setup), dice)
    with denial.rules(side):
        battle.begin()
        while decision := battle.decision:
            decide = denial.decide if decision.side == side else captain.decide
            battle.submit(decide(battle.view(decision.side), decision))
    assert battle.state.outcome is not None
    return Ending(battle.state.outcome.winner, dice.position)


def interval(gained: int, lost: int, battles: int) -> tuple[float, float]:
    """Agresti and Min's 95% interval for a change in paired rates, from the seeds that turned each way."""
    pairs = battles + 2
    reach = 1.96 * sqrt(gained + lost + 1 - (gained - lost) ** 2 / pairs)
    return max(-1, (gained - lost - reach) / pairs), min(1, (gained - lost + reach) / pairs)


def rows(setup: Setup, trials: Sequence[Trial], seeds: range, jobs: int) -> Iterator[list[str]]:
    def endings(denied: str | None, side: int) -> list[Ending]:
        one = partial(fight, setup, denied, side)
        return list(map(one, seeds) if jobs == 1 else in_processes(one, seeds, jobs))

    usual = endings(None, 0) if trials else []
    for name, side in trials:
        pairs = list(zip(usual, endings(name, side), strict=True))
        wins = sum(before.winner == side for before in usual)
        gained = sum(before.winner != side and after.winner == side for before, after in pairs)
        lost = sum(before.winner == side and after.winner != side for before, after in pairs)
        low, high = interval(gained, lost, len(seeds))
        yield [
            setup.terms.sides[side],
            name,
            f"{wins / len(seeds):.0%}",
            f"{(wins + gained - lost) / len(seeds):.0%}",
            f"{100 * (gained - lost) / len(seeds):+.1f}",
            f"{100 * low:+.0f} to {100 * high:+.0f}",
            f"{sum(before != after for before, after in pairs)} of {len(seeds)}",
        ]


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="ids or paths, to try every denial in")
    parser.add_argument("--deny", nargs="+", choices=list(DENIALS), default=list(DENIALS), help="by default, each")
    parser.add_argument("--side", type=int, choices=SIDES, help="0 is the first; by default, each")
    parser.add_argument("-n", "--battles", type=_positive, default=200)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    parser.add_argument("--jobs", type=_positive, default=1)
    options = parser.parse_args()
    setups = {scenario: load_scenario(scenario) for scenario in options.scenarios or CLAIMS}
    sides = SIDES if options.side is None else [options.side]
    seeds = range(options.seed, options.seed + options.battles)
    print("| scenario | side | denied | wins | when denied | change | interval | battles altered |")
    print("|---" * 8 + "|")
    for scenario, setup in setups.items():
        trials = trials_that_bite(setup) if options.scenarios else CLAIMS[scenario]
        wanted = [each for each in trials if each.denied in options.deny and each.side in sides]
        for row in rows(setup, wanted, seeds, options.jobs):
            print(f"| `{scenario}` | {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

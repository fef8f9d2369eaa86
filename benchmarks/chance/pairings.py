"""Battles to learn from: most of them near enough to even that the result says something."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from tactical.ai.chance import lead
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.catalog.rows import ShipClass
from tactical.files.finding import FileError
from tactical.hexes import CENTRE, Hex
from tactical.lab.roster import Recruit, stock, warships
from tactical.lab.skirmish import DIFFICULTIES, ERAS, Fleet, Skirmish, draw
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario

KINDS = ("odd",) * 15 + ("skirmish",) * 5 + ("mission",) * 4 + ("scenario",)
_SIZES = ("small",) * 14 + ("medium",) * 5 + ("large",)
"""Large battles are slow."""
_MOST_COUNTERS = 7
"""On both sides together."""
_CREWS = ("green", "trained", "veteran", "crack")


def kind_of(seed: int) -> str:
    return KINDS[seed % len(KINDS)]


def pairing(seed: int, odd: Sequence[Recruit]) -> Setup:
    draws = Random(seed)
    damage = "tracks" if draws.random() < 0.25 else "compartments"
    if kind_of(seed) == "scenario":
        names = list(bundled_scenarios())
        setup = _bundled(names[seed // len(KINDS) % len(names)])
        return replace(setup, terms=replace(setup.terms, damage=damage))
    if kind_of(seed) == "skirmish":
        difficulty = draws.choice(("fair", *DIFFICULTIES))
        return draw(draws.choice(list(ERAS)), draws.choice(_SIZES), difficulty, seed, damage, seed % 2).sketch()
    while True:
        pools = _odd_pools(draws, odd) if kind_of(seed) == "odd" else [_light(draws.choice(list(ERAS)))] * 2
        skirmish = evened(draws, pools, seed, damage, draws.gauss(0, 1.6))
        if skirmish is None:
            continue
        scenario = _varied(draws, skirmish.scenario())
        try:
            return skirmish.sketch(_mission(draws, scenario) if kind_of(seed) == "mission" else scenario)
        except FileError:
            continue


_bundled = cache(load_scenario)


def _light(era: int) -> list[Recruit]:
    return [each for each in warships(era) if each.design.hull.ship_class <= ShipClass.MEDIUM]


def _odd_pools(draws: Random, odd: Sequence[Recruit]) -> list[list[Recruit]]:
    """An odd design against a stock ship or another odd one, mostly of about its own era and on their own."""
    one = draws.choice(odd)
    era, apart = one.design.progress_level, draws.choice((0, 0, 1, 1, 1, 3))
    others = [each for each in stock() if each.design.weapon_barrels] if draws.random() < 0.7 else odd
    near = [each for each in others if abs(each.design.progress_level - era) <= apart]
    if draws.random() < 0.9:
        near = [each for each in near if each.design.fusion_age == one.design.fusion_age] or near
    mixed = draws.random() < 0.25
    pools = [[one, *draws.choices(near, k=mixed)], draws.choices(near, k=1 + 2 * mixed)]
    draws.shuffle(pools)
    return pools


def evened(draws: Random, pools: Sequence[Sequence[Recruit]], seed: int, damage: str, aim: float) -> Skirmish | None:
    """Ships join the weaker side until the log odds pass the aim. None, as a rule, if they never come near it."""
    start = draws.choice((1, 1, 1, 2))
    fleets: list[Fleet] = [tuple(draws.choices(pool, k=start)) for pool in pools]
    tried: list[tuple[float, Skirmish]] = []
    while sum(map(len, fleets)) <= _MOST_COUNTERS:
        skirmish = Skirmish((fleets[0], fleets[1]), seed, damage)
        over = lead(State.opening(skirmish.sketch()), 0) - aim
        tried.append((over, skirmish))
        if abs(over) < 0.7 or over * tried[0][0] < 0:
            break
        fleets[over > 0] += (draws.choice(pools[over > 0]),)
    over, nearest = min(tried, key=lambda each: abs(each[0]))
    # The model may be quite wrong about a pairing, so some that it thinks hopeless are fought too.
    return nearest if abs(over) < 2 or draws.random() < 0.15 else None


def _varied(draws: Random, scenario: dict[str, Any]) -> dict[str, Any]:
    scenario["map"]["radius"] = draws.choice((20, 22, 26, 26, 30))
    scenario["rules"]["sensors"] = draws.random() < 0.08
    if draws.random() < 0.2:
        crew = draws.choice(_CREWS)
        for ship in draws.choice(scenario["sides"])["ships"]:
            ship["crew"] = crew
    return scenario


def _mission(draws: Random, scenario: dict[str, Any]) -> dict[str, Any]:
    """A skirmish with objectives, a short clock or reinforcements."""
    sides = draws.sample(scenario["sides"], 2)
    for side in sides:
        for ship in side["ships"][1:]:
            if draws.random() < 0.2:
                ship["arrives"] = draws.randint(2, 7)
    if draws.random() < 0.45:
        scenario["round_limit"] = draws.randint(3, 12)
        if draws.random() < 0.5:
            scenario["winner_at_limit"] = draws.choice(sides)["name"]
    for own, enemy in (sides, sides[::-1])[: draws.choice((0, 1, 1, 1, 1, 2))]:
        own["objectives"] = [_objective(draws, own["ships"], enemy["ships"])]
    return scenario


def _objective(draws: Random, own: list[dict[str, Any]], enemy: list[dict[str, Any]]) -> dict[str, Any]:
    kind = draws.choice(("destroy", "escort", "escort", "escape", "hold", "hold", "survive", "survive"))
    if kind == "hold":
        at = draws.choice([place for place in CENTRE.within(7) if CENTRE.range_to(place) > 4])
        return {"type": kind, "at": list(at), "radius": draws.randint(2, 5), "rounds": draws.randint(2, 5)}
    ship = draws.choice(enemy if kind == "destroy" else own)
    if kind == "survive":
        return {"type": kind, "rounds": draws.randint(4, 12)} | draws.choice(({}, {"ships": [ship["name"]]}))
    if kind == "destroy":
        return {"type": kind, "ships": [ship["name"]]}
    edge = Hex(*ship["at"]).heading_to(CENTRE).turned(draws.choice((-1, 0, 0, 1)))
    return {"type": kind, "ships": [ship["name"]], "edge": edge.value}

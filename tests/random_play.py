"""Varied fleets, and legal orders picked at random."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from tactical.battle import decisions, orders
from tactical.battle.power import Draw, PowerSettings
from tactical.battle.setup import Terrain
from tactical.catalog.rows import Mode
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, ZERO_ARCS, Hex
from tactical.play.games import new_game
from tactical.rules.fire.gunnery import may_sweep
from tactical.rules.fire.mounts import barrels_ready
from tactical.rules.movement.helm import courses_for, sling_toward
from tactical.rules.special_orders import offers
from tactical.saves.save_format import Header
from tactical.ships.design import PATTERN
from tests.factories import design, placed, rack, setup_of, turret

ASTERN = ["port", "starboard", "aft"]
TERRAIN = (Terrain("asteroid", Hex(2, 2)), Terrain("debris", Hex(-2, 1), 1), Terrain("planet", Hex(7, -3), 2))


def load(propulsion, warhead, count, guidance=None):
    return {"propulsion": propulsion, "warhead": warhead, "count": count} | ({"guidance": guidance} if guidance else {})


@cache
def designs():
    return [
        design("fighter", weapons=[{"type": "laser", "mount": "fixed"}]),
        design("escort", weapons=[turret("em-torpedo"), turret("blacklaser", arcs=ASTERN)], launchers=[rack()]),
        design(
            weapons=[
                turret(barrels=2),
                turret("needle-driver", arcs=ASTERN),
                turret("tractor-beam", barrels=4),
            ],
            launchers=[rack(warhead="mrb", guidance="command")],
            defenses=["particle-screen", "defense-network", "damage-control"],
        ),
        design(
            weapons=[turret("heavy-particle-beam"), turret("blacklaser", barrels=2, arcs=ASTERN)],
            launchers=[rack(guidance="ir-homing"), rack(guidance="em-homing")],
            defenses=["deflection-inducer", "jammer", "defense-network"],
            systems=["computer-core-good", "fire-control-good", "tac-control-good", "cargo-hold"],
        ),
        design(
            "light-cruiser",
            weapons=[turret(barrels=3), turret(arcs=ASTERN), turret("tractor-beam", barrels=4, count=2)],
            defenses=["ablative-shield-generator", {"type": "capacitor", "count": 6}, "defense-network"],
        ),
        design("fighter", launchers=[{"type": "bomb-rack", "load": [load("bomb-light", "plasma", 4)]}]),
        design(
            weapons=[turret("heavy-laser", concealed=True), turret("thermal-inducer"), turret("cable-gun")],
            launchers=[{"type": "minelayer", "extra": 10, "load": [load("mine-light", "plasma", 30, "active-radar")]}],
            defenses=["chaff", "decoy-drone", "repair-bots"],
            systems=["probe", "remote-network", {"type": "hi-res-video", "count": 4}],
        ),
        design(
            weapons=[turret("accelerator"), turret("rf-spike"), turret("cable-gun")],
            launchers=[
                {"type": "ordnance-cell", "load": [load("missile-light-pl7", "aa-burst", 40, "active-radar")]},
                rack(2, propulsion="missile-tachyon"),
            ],
            defenses=["chaff", "stealth-hull", "defense-network"],
            systems=[{"type": "multiband-radar", "count": 4}, "computer-core-good", "nav-control-good"],
            armor="alloy-medium",
        ),
        design(
            weapons=[turret("thermal-nullifier"), turret("neural-inhibitor"), turret("maser", concealed=True)],
            power_plants=[{"type": "quantum-cell", "size": 5}] * 2,
            defenses=["deflection-inducer", "ablative-shield-generator", "energy-compiler", "decoy-drone"],
            systems=[{"type": "accumulator", "count": 2}, "probe-advanced", "em-detector"],
        ),
    ]


def random_setup(seed, sensors=None, damage=None):
    """Five or six ships at close quarters. Four seeds running cover both resolvers, with sensors and without."""
    random = Random(seed)

    def ship(of):
        at = random.choice(list(CENTRE.within(3)))
        course = {"heading": random.choice(HEADINGS), "speed": random.randint(0, 4)}
        return placed(of, at=at, cold=random.random() < 0.2, **course)

    ships = [ship(of) for of in random.sample(designs() * 2, random.randint(5, 6))]
    if seed % 3 == 0:  # bombs and cables need a shared hex, which chance alone seldom gives
        ships[1][1].update({key: ships[0][1][key] for key in ("at", "heading", "speed")})
    sensors = bool(seed % 2) if sensors is None else sensors
    damage = damage or ("compartments", "tracks")[seed // 2 % 2]
    return setup_of(ships[::2], ships[1::2], radius=14, terrain=TERRAIN, round_limit=6, sensors=sensors, damage=damage)


def random_game(seed, sensors=None, damage=None):
    """A journalled battle on `random_setup`."""
    return new_game(Header(players=("human", "human"), seed=seed, setup=random_setup(seed, sensors, damage)))


def random_order(random, view, decision, steadiness=0.25):
    """`steadiness` is the chance that a side's ships all hold their course, so that those together stay together."""

    def most(choices):
        return tuple(choice for choice in choices if random.random() < 0.8)

    review, sent = {"review_power": random.random() < 0.15}, Counter()
    match decision:
        case decisions.PowerDecision():
            settings = tuple((ship, _settings(random, view.ships[ship])) for ship in most(decision.ships))
            return orders.PowerOrder(settings, **review)
        case decisions.MoveDecision() if random.random() < steadiness:
            return orders.MoveOrder(**review)
        case decisions.MoveDecision():
            return orders.MoveOrder(tuple(_move(random, view, helm) for helm in most(decision.helms)), **review)
        case decisions.FireDecision():
            letting_go = [gun for gun in decision.guns if gun.holding and random.random() < 0.4]
            firing = most(gun for gun in decision.guns if gun.targets and gun not in letting_go)
            shots = tuple(_shot(random, view, gun) for gun in firing)
            return orders.FireOrder(shots, tuple((gun.ship, gun.mount) for gun in letting_go), **review)
        case decisions.LaunchDecision():
            launches = tuple(_launches(random, most(decision.racks), sent))
            return orders.LaunchOrder(launches, tuple(_lays(random, view, most(decision.minelayers), sent)), **review)
        case decisions.DeployDecision():
            gear = [most(ships) for ships in (decision.networks, decision.chaff, decision.decoys, decision.remotes)]
            probes = tuple((ship, random.choice(view.fleet(1 - decision.side)).id) for ship in most(decision.probes))
            return orders.DeployOrder(*gear, probes, tuple(_launches(random, most(decision.racks), sent)), **review)
        case decisions.SpecialDecision():
            return _specials(random, view, decision)
        case decisions.RepairDecision():
            first = tuple((party.ship, random.choice(party.systems)) for party in most(decision.parties))
            return orders.RepairOrder(first, **review)
    raise AssertionError(f"no random order answers a {type(decision).__name__}")


def play_randomly(game, seed, orders=10_000):
    random, battle = Random(seed), game.battle
    for _ in range(orders):
        if battle.decision is None:
            break
        battle.submit(random_order(random, battle.view(battle.decision.side), battle.decision))
    return game


def _settings(random, ship):
    defenses = dict.fromkeys(system.defense.id for system in ship.design.systems if system.defense)
    return PowerSettings(
        first=tuple(random.sample(list(Draw), random.randint(0, 3))),
        off=tuple(defense for defense in defenses if random.random() < 0.2),
        silent=random.random() < 0.2,
    )


def _move(random, view, helm):
    ship = view.ships[helm.ship]
    speed = min(random.choices(helm.speeds, k=2))
    plot = random.choice(courses_for(ship, helm, speed).legs)
    sling = sling_toward(view.terms.chart, ship.at, ship.heading)
    if sling and not (ship.motion.halt and ship.this_round.slung) and random.random() < 0.5:
        plot = (sling, *plot)
    half, facing = random.choice([None, *ZERO_ARCS]), random.choice([None, *QUADRANTS])
    check = random.choice([None, None, *["jink"] * (helm.may_jink and speed > 0), *["push"] * helm.may_push])
    return orders.Move(ship.id, speed, plot, half=half, facing=facing, shake_off=random.random() < 0.5, check=check)


def _shot(random, view, gun):
    target, mode = random.choice(gun.targets), random.choice(gun.modes)
    beside = [other for other in gun.targets if other != target and view.unit(other).at == view.unit(target).at]
    weapon = view.ships[gun.ship].design.mounts[gun.mount].weapon
    beside = [other for other in beside if may_sweep(view, weapon, target, other)]
    spared = random.choice([0, 0, barrels_ready(view, view.ships[gun.ship], gun.mount) - 1])
    return orders.Shot(gun.ship, gun.mount, target, mode, tuple(beside[:2]) * (mode is Mode.AUTOFIRE), spared)


def _specials(random, view, decision):
    order = orders.SpecialOrder()
    for option in random.sample(decision.options, len(decision.options)):
        if random.random() < (0.1 if option.act is orders.Act.SELF_DESTRUCT else 0.6):
            count = random.choice([option.count, random.randint(1, option.count)])
            more = orders.SpecialOrder((*order.specials, replace(option, count=count)))
            with suppress(orders.IllegalOrder):
                offers.check(view, decision, more)
                order = more
    return order


def _launches(random, racks, sent):
    for each in racks:
        most = min(each.left, each.rate - sent[each.ship, each.launcher])
        if count := random.choice([most, random.randint(0, most)]):
            sent[each.ship, each.launcher] += count
            yield orders.Launch(each.ship, each.load, count, random.choice(each.targets))


def _lays(random, view, racks, sent):
    for each in racks:
        if each.rate - sent[each.ship, each.launcher] >= PATTERN:
            sent[each.ship, each.launcher] += PATTERN
            yield orders.Lay(each.ship, each.load, *random.sample(list(view.ships[each.ship].at.within(1)), 2))

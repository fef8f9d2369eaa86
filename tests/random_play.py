"""Varied fleets, and legal orders picked at random."""

from collections import Counter
from random import Random

from tactical.battle import decisions, orders
from tactical.battle.setup import Terrain
from tactical.catalog.rows import Mode
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, ZERO_ARCS, Hex
from tactical.rules.courses import courses
from tactical.storage.journal import new_game
from tactical.storage.save_format import Header
from tests.factories import design, placed, rack, setup_of, turret

ASTERN = ["port", "starboard", "aft"]
TERRAIN = (Terrain("asteroid", Hex(2, 2)), Terrain("debris", Hex(-2, 1), 1), Terrain("planet", Hex(7, -3), 2))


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
    ]


def random_game(seed, sensors=None):
    """A journalled battle of five or six ships at close quarters."""
    random = Random(seed)

    def ship(of):
        at = random.choice(list(CENTRE.within(3)))
        return placed(of, at=at, heading=random.choice(HEADINGS), speed=random.randint(0, 4))

    ships = [ship(of) for of in random.sample(designs() * 2, random.randint(5, 6))]
    sensors = bool(seed % 2) if sensors is None else sensors
    setup = setup_of(ships[::2], ships[1::2], radius=14, terrain=TERRAIN, round_limit=6, sensors=sensors)
    return new_game(Header(players=("human", "human"), seed=seed, setup=setup))


def random_order(random, view, decision):
    def most(choices):
        return [choice for choice in choices if random.random() < 0.8]

    match decision:
        case decisions.MoveDecision():
            return orders.MoveOrder(tuple(_move(random, view, helm) for helm in most(decision.helms)))
        case decisions.FireDecision():
            letting_go = [gun for gun in decision.guns if gun.holding and random.random() < 0.4]
            firing = most(gun for gun in decision.guns if gun.targets and gun not in letting_go)
            shots = tuple(_shot(random, view, gun) for gun in firing)
            return orders.FireOrder(shots, tuple((gun.ship, gun.mount) for gun in letting_go))
        case decisions.LaunchDecision():
            return orders.LaunchOrder(tuple(_launches(random, most(decision.racks), decision.targets)))
        case decisions.DeployDecision():
            return orders.DeployOrder(tuple(most(decision.networks)))
        case decisions.RepairDecision():
            parties = most(decision.parties)
            return orders.RepairOrder(tuple((party.ship, random.choice(party.systems)) for party in parties))
    raise AssertionError(f"no random order answers a {type(decision).__name__}")


def play_randomly(game, seed, orders=10_000):
    random, battle = Random(seed), game.battle
    for _ in range(orders):
        if battle.decision is None:
            break
        battle.submit(random_order(random, battle.view(battle.decision.side), battle.decision))
    return game


def _move(random, view, helm):
    ship = view.ships[helm.ship]
    speed = min(random.choices(helm.speeds, k=2))
    plot = random.choice(courses(ship.at, ship.heading, speed, helm.maneuvers).legs)
    half, facing = random.choice([None, *ZERO_ARCS]), random.choice([None, *QUADRANTS])
    return orders.Move(ship.id, speed, plot, half=half, facing=facing, shake_off=random.random() < 0.5)


def _shot(random, view, gun):
    target, mode = random.choice(gun.targets), random.choice(gun.modes)
    beside = [other for other in gun.targets if other != target and view.unit(other).at == view.unit(target).at]
    return orders.Shot(gun.ship, gun.mount, target, mode, also=tuple(beside[:2]) * (mode is Mode.AUTOFIRE))


def _launches(random, racks, targets):
    launched = Counter()
    for each in racks:
        if count := random.randint(0, min(each.left, each.rate - launched[each.ship, each.launcher])):
            launched[each.ship, each.launcher] += count
            yield orders.Launch(each.ship, each.load, count, random.choice(targets))

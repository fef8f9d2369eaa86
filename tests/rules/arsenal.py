"""Steps of a battle taken one at a time, for the tests of weapons, ordnance and defenses."""

from tactical.battle import events as ev
from tactical.battle.orders import DeployOrder, FireOrder, Launch, LaunchOrder, Shot
from tactical.battle.state import Step
from tactical.checks import total
from tactical.dice import SeededDice
from tactical.rules import hits
from tactical.rules.fire import gunnery
from tactical.rules.fire.volleys import volleys
from tactical.rules.ordnance import deployment, launch
from tests.factories import design, events, placed, referee_of, state_of, turret

CRUISER = "light-cruiser"  # its size is no modifier


def cruiser(at=(0, -1), heading="N", speed=0, **fields):
    return placed(design(CRUISER, **fields), at, heading, speed)


def armed(weapon, *enemies, friends=(), damage="compartments", **fields):
    """Ship A, with one turret, and by default a cruiser in the hex ahead."""
    attacker = placed(design("battleship", weapons=[turret(weapon, **fields)]))
    return state_of([attacker, *friends], list(enemies) or cruiser(), damage=damage)


def scripted(state, *rolls):
    return referee_of(state, *rolls, rest=SeededDice(1))


def ordered(rules, step, state, order, *rolls, side=0):
    """Check an order against what the step offers, and carry it out."""
    referee = scripted(state, *rolls)
    rules.check(state, rules.ask(state, step, side), order)
    rules.carry_out(referee, step, side, order)
    return referee


def fire(state, *rolls, target="1"):
    step = gunnery.fires_in(state.ships["A"].design.mounts[0])
    return ordered(gunnery, step, state, FireOrder((Shot("A", 0, target),)), *rolls)


def rolls_of(referee):
    return [roll for attack in events(referee, ev.Fired | ev.SalvoAttacked) for roll in attack.rolls]


def land(state, *rolls):
    referee = scripted(state, *rolls)
    hits.land(referee)
    return referee


def targets(state):
    """What ship A's first mount may fire at."""
    decision = gunnery.ask(state, gunnery.fires_in(state.ships["A"].design.mounts[0]), 0)
    return decision.guns[0].targets if decision else ()


def volley_at(state, target="1"):
    return next(volleys(state, [Shot("A", 0, target)]))[1]


def shot_steps(state, target="1"):
    return total(volley_at(state, target).attempts()[0].modifiers)


def next_round(state):
    scripted(state).emit(ev.RoundBegan(state.round + 1))


def send(state, count, *rolls, load=0, step=Step.LAUNCH):
    return ordered(launch, step, state, LaunchOrder((Launch("A", load, count, "1"),)), *rolls)


def deploy(state, side=1, **gear):
    return ordered(deployment, Step.DEPLOY, state, DeployOrder(**gear), side=side)


def stocked(launcher, propulsion, warhead, count, guidance="active-radar", **fields):
    load = {"propulsion": propulsion, "warhead": warhead, "count": count}
    return {"type": launcher, "load": [load | ({} if "bomb" in propulsion else {"guidance": guidance})], **fields}

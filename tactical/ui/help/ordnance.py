"""Topics for missiles and mines, the network that thins them, and the tractor beams that drag a ship out of it."""

from tactical.battle.orders import Launch
from tactical.battle.state import Salvo, State
from tactical.checks import Quality
from tactical.posts import roller_at
from tactical.report.tractor_notes import effect_of_locks
from tactical.report.wording import counted, mark_of, percent, salvo_label
from tactical.rules.defenses import network
from tactical.rules.flights import FLIGHT, SALVO
from tactical.rules.movement import tractors
from tactical.rules.ordnance import launch
from tactical.rules.ordnance.flight_paths import (
    acceleration,
    endurance_left,
    is_a_threat,
    is_outclassed,
    is_spent,
    rounds_to_arrive,
)
from tactical.ships.design import PATTERN
from tactical.ships.officers import Post
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.help.modifiers import worked_crew_check
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure, one_or_other


def _thrust(view: State, salvo: Salvo) -> str:
    if is_spent(view, salvo):
        return "It has burned out, and coasts straight on."
    gains = f"It gains up to {acceleration(view, salvo):g} a round"
    return f"{gains}: a tenth, against a target of a later age." if is_outclassed(view, salvo) else f"{gains}."


def _in_the_air(view: State, salvo: Salvo, name: str) -> Lines:
    body, target = view.missiles_in(salvo).propulsion, mark_of(view, salvo.target).text
    rounds = rounds_to_arrive(view, salvo)
    due = f"About {counted(rounds, 'round')}, if {target} holds its course." if rounds else "It should miss."
    return [
        f"{name}: {counted(salvo.count, view.missiles_in(salvo).name)} for {target}.",
        figure(
            salvo.at.range_to(view.unit(salvo.target).at), "hexes to go", "It has arrived." if salvo.arrived else due
        ),
        figure(salvo.speed, "speed", _thrust(view, salvo)),
        figure(endurance_left(view, salvo), "more rounds under power", f"Its endurance is {body.endurance}."),
        "",
    ]


def _missiles(subject: Subject) -> Working | None:
    view, ship, draft = subject.view, subject.ship, subject.orders
    lines: Lines = []
    if isinstance(draft, LaunchDraft) and isinstance(draft.choice, Launch):
        salvo = launch.salvos(view, [draft.choice])[0]
        lines += _in_the_air(view, salvo, "To launch") if view.missiles_in(salvo).flies else []
    flying = [salvo for salvo in view.salvos.values() if ship.id in (salvo.ship, salvo.target)]
    for salvo in flying:
        if salvo.target in view.ships or salvo.target in view.salvos:
            lines += _in_the_air(view, salvo, salvo_label(salvo))
    for left, (_, load) in zip(ship.weapons.rounds_left, ship.design.loads, strict=True):
        body = load.propulsion
        flight = f"Acceleration {body.acceleration}, for {counted(body.endurance, 'round')}." if load.flies else ""
        lines.append(figure(f"{left}/{load.count}", f"{load.name}s aboard", flight))
    inbound = sum(salvo.count for salvo in network.inbound(view, ship) if is_a_threat(view, salvo))
    return Working(f"«{inbound} in" if inbound else str(sum(ship.weapons.rounds_left)), lines) if lines else None


def _network(subject: Subject) -> Working | None:
    ship = subject.ship
    if not (ship.defenses.cloud or network.deployments_left(ship)):
        return None
    lines: Lines = [
        figure(ship.defenses.cloud, "points in its cloud", f"A new one has {network.CLOUD_POINTS}."),
        figure(network.deployments_left(ship), "more clouds aboard"),
        "Its check against each salvo:",
        *worked_crew_check(ship)[1],
    ]
    for size in dict.fromkeys(salvo.count for salvo in network.inbound(subject.view, ship)) or [SALVO]:
        through = ", ".join(f"{quality.title} {network.survivors(size, quality)}" for quality in Quality)
        stopped = percent(1 - network.share_through(ship, size))
        lines.append(figure(stopped, f"of a salvo of {size} stopped", f"Left after the check: {through}."))
    return Working(f"≈{ship.defenses.cloud}", lines)


def _tractor(subject: Subject) -> Working | None:
    view, ship = subject.view, subject.ship
    lines: Lines = []
    caught = dict.fromkeys(lock.target for lock in view.locks if ship.id in (lock.ship, lock.target))
    for target in (view.ships[each] for each in caught):
        needed = f"It takes {tractors.barrels_to_hold(target)} to hold it."
        lines.append(figure(len(tractors.locks_on(view, target.id)), f"locks on {target.label}", needed))
        for pulled, toward, pull in tractors.pulls_on(view, target.id):
            lines.append(figure(f"{pull:g}", f"acceleration, {pulled.id} toward {toward.id}"))
        helm = roller_at(target, Post.HELM)
        sheds = f"that {helm.name or 'its crew'} sheds the Ordinary locks"
        lines.append(figure(worked_crew_check(target, by=helm)[0], sheds))
    if barrels := ship.design.tractor_barrels:
        lines.append(figure(barrels, "barrels", f"Each holds {tractors.HULL_POINTS_PER_BARREL} hull points."))
        for enemy in view.enemies_of(ship):
            note = f"With all locked: {effect_of_locks(ship, enemy, barrels)}."
            lines.append(figure(tractors.barrels_to_hold(enemy), f"to hold {enemy.label}", note))
    locks = sum(ship.id in (lock.ship, lock.target) for lock in view.locks)
    return Working(counted(locks, "lock"), lines) if lines else None


def _mines(subject: Subject) -> Working | None:
    ship, lines = subject.ship, Lines()
    for marker in sorted(subject.view.markers.values(), key=lambda each: ship.at.range_to(each.at)):
        ours = marker.side == ship.side
        unsure = not marker.known and subject.viewer not in (None, marker.side)
        mines = counted(marker.mines, "mine")
        there = "a dummy" if marker.dummy else f"{mines}, or a dummy" if unsure else mines
        lines.append(figure(ship.at.range_to(marker.at), f"hexes to {'its own' if ours else 'an enemy'} ¤", there))
    return Working(f"¤{len(lines)}", lines) if lines else None


TOPICS = (
    Topic(
        "missiles",
        "Missiles",
        "Missiles leave at their ship's speed and heading, fly from the next round, and attack in the round that they "
        f"arrive. Once their endurance is spent they coast in a straight line. Up to {SALVO} are a salvo, and "
        f"{FLIGHT} a flight. Any hit destroys one.",
        _missiles,
    ),
    Topic(
        "network",
        "Network",
        f"A cloud spends a point on each missile that arrives and {network.POINTS_PER_PATTERN} on each pattern of "
        "mines, and the crew's check says how many get through. It is lost when the ship changes speed, "
        "maneuvers, jinks or is dragged.",
        _network,
    ),
    Topic(
        "mines",
        "Mines",
        f"Mines are laid {PATTERN} to a pattern, each with a dummy. "
        "An enemy stops short of a marker that it does not know, "
        "checks its sensors, and may turn away. Whatever enters makes a crew check for how many mines attack it. A "
        "ship next to a marker clears a few each round.",
        _mines,
    ),
    Topic(
        "tractor",
        "Tractors",
        "Each hit locks a barrel on, and each lock draws power. A ship is held once the locks are enough for its hull: "
        f"attacks on it are {tractors.HELD_STEPS}, its own guns fire at {tractors.HELD_FIRE_STEPS:+}, and neither it "
        "nor its holders can jink, feint or make starfall. "
        "Beams too weak for either ship do nothing. After all have moved, the smaller ship is pulled toward the "
        f"larger, by {one_or_other(tractors.PULL_BY_MULTIPLE[1:4])} when the locks hold one, two or three times its "
        "hull, and 1 more for each further multiple. It slides that far, and loses that much speed if the pull is from "
        "astern, or gains it if from ahead. Its engines can undo that in its next move. After the guns fire, a crew "
        "check by the target sheds each lock whose quality it matches. To board a held ship, haul it to speed 0 in "
        f"your own hex, and slow to {tractors.CONTACT_SPEED} or less.",
        _tractor,
    ),
)

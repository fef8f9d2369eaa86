"""Topics for a move: speed, points and turns, maneuver checks, and the fire that it should bring."""

from itertools import groupby

from tactical.battle import legs
from tactical.battle.legs import Leg
from tactical.checks import SUCCESSES
from tactical.condition import condition_of
from tactical.report.wording import counted, percent, plot, ranges_of
from tactical.rules.fire.gunnery import why_silent
from tactical.rules.fire.modifiers import RANGE_BANDS, range_band
from tactical.rules.movement.helm import SPEED_PER_CLASS, acceleration, check_modifiers
from tactical.rules.power import sharing
from tactical.rules.sensors.tracking import is_tracked
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.help.modifiers import worked_crew_check
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure, one_or_other


def _speed(subject: Subject) -> Working | None:
    ship, draft = subject.ship, subject.orders
    lines: Lines = [
        figure(ship.speed, "hexes a round", f"heading {ship.heading}"),
        figure(f"{ship.design.acceleration:.3g}", "acceleration as built"),
    ]
    if acceleration(ship) != ship.design.acceleration:
        left, share = condition_of(ship).acceleration, percent(sharing.engine_share(ship))
        lines.append(
            figure(f"{acceleration(ship):.3g}", "now", f"Damage leaves {left:.3g}, with {share} of its power.")
        )
    if ship.motion.thrust_saved:
        lines.append(figure(f"{ship.motion.thrust_saved:+.2g}", "saved from earlier rounds"))
    if isinstance(draft, MoveDraft) and not ship.motion.halt:
        helm = draft.advisers[ship.id].helm
        lines.append(figure(f"{helm.slowest}-{helm.fastest}", "speeds open this round"))
        lines.append(figure(draft.plot.move.speed, "plotted"))
    return Working(f"v{ship.speed}", lines)


def _points(subject: Subject) -> Working | None:
    ship, draft = subject.ship, subject.orders
    if not isinstance(draft, MoveDraft):
        return None
    move, helm = draft.plot.move, draft.advisers[ship.id].helm
    spent = legs.points(move.legs)
    lines: Lines = [
        figure(legs.points(run), plot(run), leg.replace("-", " "))
        for leg, run in ((leg, tuple(alike)) for leg, alike in groupby(move.legs))
    ]
    lines += [
        figure(
            f"{spent}/{move.speed}", "points spent", "The rest are flown straight on." if spent < move.speed else ""
        ),
        "",
        figure(condition_of(ship).maneuver_class, "maneuver class", f"As built, {ship.design.maneuver_class}."),
        figure(helm.maneuvers, "maneuvers allowed", f"It began the round at speed {ship.speed}."),
        figure(legs.maneuvers(move.legs), "plotted"),
    ]
    return Working(f"{spent}/{move.speed} {legs.maneuvers(move.legs)}/{helm.maneuvers}", lines)


def _check(subject: Subject) -> Working | None:
    draft = subject.orders
    if not isinstance(draft, MoveDraft) or (move := draft.plot.whole).check is None:
        return None
    chance, lines = worked_crew_check(subject.ship, check_modifiers(subject.view, subject.ship, move))
    return Working(chance, [f"To {move.check}:", *lines])


def _deal(subject: Subject) -> Working | None:
    view, ship, draft = subject.view, subject.ship, subject.orders
    if not isinstance(draft, MoveDraft):
        return None
    outlook = draft.advisers[ship.id].outlook(draft.plot.whole)
    if outlook.target is None:
        return None
    target = view.ships[outlook.target]
    deal = outlook.deal if is_tracked(view, ship.side, target.id) else 0
    where = f"at range {outlook.range}, {outlook.arc}"
    if not target.this_round.moved:
        where += ", if it holds its course"
    lines: Lines = [f"This move leaves {target.label} {where}."]
    for index, mount in ship.design.mounts.items():
        band = range_band(mount.weapon, outlook.range)
        if band is not None and outlook.arc in mount.arcs and not why_silent(ship, index):
            lines.append(figure("", mount.weapon.name, f"{ranges_of(mount.weapon)}: {RANGE_BANDS[band]} range"))
    lines += [
        figure(f"{deal:.0%}", "dealt", f"by {counted(outlook.mounts, 'mount')}"),
        figure(f"{outlook.take:.0%}", "taken", "from the nearest enemies' guns that would bear"),
    ]
    return Working(f"{deal:.0%} {outlook.take:.0%}", lines)


TOPICS = (
    Topic(
        "deal",
        "Deal and take",
        "An estimate, and no rule: this round's gunfire from where the move ends, as a share of what it takes to beat "
        "the ship. It adds up the Dmg of each mount that bears, in its best mode, and leaves shields and missiles "
        "aside. A ? means that the target has yet to move.",
        _deal,
    ),
    Topic(
        "points",
        "Points, turns",
        f"A ship spends exactly its speed: {Leg.FORWARD.points} for a hex ahead, {Leg.TURN_LEFT.points} for a hex and "
        f"a turn, {Leg.ROLL_LEFT.points} to roll sideways, {legs.LOOPS[0].points} for a hex "
        "and a loop to any heading. All but the first are maneuvers. It has its maneuver class in those, one fewer "
        f"from speed {SPEED_PER_CLASS + 1}, two from {2 * SPEED_PER_CLASS + 1}, and so on.",
        _points,
    ),
    Topic(
        "speed",
        "Speed",
        "A ship keeps its speed from round to round, and changes it by up to its acceleration. Fractions add up over "
        "the rounds. Damaged or underpowered engines give less.",
        _speed,
    ),
    Topic(
        "check",
        "Jink and push",
        "A maneuver check ({check}) cannot be made two rounds running. By its quality, a jink makes all attacks on the "
        f"ship {one_or_other(quality.rank for quality in SUCCESSES)} steps harder this round, "
        "and a push gives as many more maneuvers.",
        _check,
    ),
)

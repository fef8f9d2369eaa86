"""Topics for a move: speed, points and turns, maneuver checks, and the fire that it should bring."""

from itertools import groupby

from tactical.ai.advice.outlook import Spread
from tactical.battle import legs
from tactical.battle.legs import Leg
from tactical.battle.ship import Ship
from tactical.checks import SUCCESSES
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.posts import roller_at
from tactical.report.naming import called
from tactical.report.wording import counted, percent, plot
from tactical.rules.edge import FEINT_STEPS
from tactical.rules.movement.helm import SPEED_PER_CLASS, acceleration, check_modifiers, full_acceleration, on_clamps
from tactical.rules.power import sharing
from tactical.ships.officers import Post
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.drafts.plan_table import harm_cell, plan_name, spread_cell
from tactical.ui.help.modifiers import worked_crew_check
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure, one_or_other


def _speed(subject: Subject) -> Working | None:
    ship, draft = subject.ship, subject.orders
    lines: Lines = [
        figure(ship.speed, "hexes a round", f"heading {ship.heading}"),
        figure(f"{ship.design.acceleration:.3g}", "acceleration as built"),
    ]
    if load := on_clamps(subject.view, ship):
        laden = ship.design.acceleration_with(load)
        lines.append(figure(f"{laden:.3g}", "with its craft", f"{load} hull points ride on its clamps."))
    if (now := acceleration(subject.view, ship)) != ship.design.acceleration_with(load):
        left, share = full_acceleration(subject.view, ship), percent(sharing.engine_share(ship))
        lines.append(figure(f"{now:.3g}", "now", f"Damage leaves {left:.3g}, with {share} of its power."))
    if ship.motion.thrust_saved:
        lines.append(figure(f"{ship.motion.thrust_saved:+.2g}", "saved from earlier rounds"))
    if isinstance(draft, MoveDraft) and not ship.motion.halt:
        helm = draft.adviser.helm
        lines.append(figure(f"{helm.slowest}-{helm.fastest}", "speeds open this round"))
        lines.append(figure(draft.plot.move.speed, "plotted"))
    return Working(f"v{ship.speed}", lines)


def _points(subject: Subject) -> Working | None:
    ship, draft = subject.ship, subject.orders
    if not isinstance(draft, MoveDraft):
        return None
    move, helm = draft.plot.move, draft.adviser.helm
    spent = legs.points(move.legs)
    lines: Lines = [figure(legs.points(run), plot(run)) for run in (tuple(alike) for _, alike in groupby(move.legs))]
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
    chance, lines = worked_crew_check(
        subject.ship, check_modifiers(subject.view, subject.ship, move), by=roller_at(subject.ship, Post.HELM)
    )
    return Working(chance, [f"To {move.check}:", *lines])


def _deal(subject: Subject) -> Working | None:
    view, ship, draft = subject.view, subject.ship, subject.orders
    if not isinstance(draft, MoveDraft):
        return None
    exchange = draft.outlook.of_move(draft.plot.whole)
    lines: Lines = ["It has no shot from there."]
    if exchange.target:
        target = view.ships[exchange.target]
        lines = [f"Dealt to {called(view, target.id).text}, by every gun that bears:", *_harm(target, exchange.deal)]
    arriving = f" and {counted(exchange.missiles, 'missile')}" if exchange.missiles else ""
    lines += ["", f"Taken from the enemy's guns{arriving}:", *_harm(ship, exchange.take)]
    return Working(f"{harm_cell(exchange.deal.likely)} {harm_cell(exchange.take.likely)}", lines)


def _plans(subject: Subject) -> Working | None:
    draft = subject.orders
    if not (isinstance(draft, MoveDraft) and draft.plans):
        return None
    lines: Lines = [
        figure(f"v{plan.move.speed}", plan_name(draft.adviser, plan, room=80), plot(plan.move.legs))
        for plan in draft.plans
    ]
    return Working(str(len(lines)), lines)


def _harm(ship: Ship, spread: Spread) -> Lines:
    least, likely, most = spread
    lines: Lines = [figure(f"{likely.hull:.0%}", "of what it takes to beat the ship")]
    if room := shield.room(ship):
        lines.append(figure(f"({likely.shield:.0f})", "points soaked up by its shield", f"It has room for {room}."))
    if spread_cell(spread):
        lines.append(figure("", f"from {harm_cell(least)} to {harm_cell(most)}", "as enemies have yet to move"))
    return lines


TOPICS = (
    Topic(
        "deal",
        "Deal and take",
        "An estimate, and no rule, of this round's fire if the move ends there. A percentage is the harm that gets "
        "past the shield, as a share of what it takes to beat a fresh ship. Points that the shield soaks up are in "
        "brackets: they do no harm, but a full shield stops nothing. Take counts the missiles that arrive, your guns "
        "against them, a network that you keep, a jink, and that enemies share their fire among your ships. An enemy "
        "that has yet to move is taken to move well, and the range shows what else it might sensibly do. These are "
        "averages: the dice can do much more, or nothing.",
        _deal,
    ),
    Topic(
        "plans",
        "Plans",
        "Each plan is the best move for one purpose, and is listed only if it offers something that the others do "
        "not. Attack deals most. A careful shot deals less and takes less. Evade takes least. Keep holds course under "
        "a network or chaff. Cool off gets clear while the shield bleeds. Line up is placed better for next round. "
        "{suggest} or a click picks one, and you can change it from there.",
        _plans,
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
        "Jink, push, feint",
        "A maneuver check ({check}) cannot be made two rounds running. By its quality, a jink makes all attacks on the "
        f"ship {one_or_other(quality.rank for quality in SUCCESSES)} steps harder this round, "
        "and a push gives as many more maneuvers. A flagship may instead feint, for "
        f"{one_or_other(FEINT_STEPS[1:])} steps on its next roll for the edge.",
        _check,
    ),
)

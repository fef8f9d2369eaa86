"""What the side column says of a plot: its row, how it would leave the ship, and what to beware of."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from tactical.ai.advice.outlook import holds_course
from tactical.ai.advice.plans import Adviser, Plan, trailing
from tactical.ai.captain.errands import after_moving
from tactical.battle import legs
from tactical.battle.decisions import Helm
from tactical.battle.orders import Act, Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import total
from tactical.hexes import Arc
from tactical.posts import post_odds, roller_at
from tactical.report import wording
from tactical.report.lines import Line
from tactical.report.naming import called
from tactical.report.wording import counted, percent
from tactical.rules import terrain
from tactical.rules.defenses import network
from tactical.rules.edge import FEINT_STEPS, chance_of_edge
from tactical.rules.movement import tractors
from tactical.rules.movement.helm import check_modifiers
from tactical.rules.moves import MOVES_IN, hold_course
from tactical.rules.ordnance import launch, mines
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.special_orders import carriers, offers, ramming
from tactical.ships.officers import Post
from tactical.ui.board.panels.ship import WIDE
from tactical.ui.drafts.plan_table import plan_table
from tactical.ui.drafts.plot import Plot
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Part, at_most, cell, clickable, flowed, row, spread, told, wrapped

_GUNS = {Arc.FORWARD: "Bow", Arc.PORT: "Port", Arc.STARBOARD: "Stbd", Arc.AFT: "Aft"}


def ship_row(view: State, plot: Plot, accepted: bool, width: int) -> Text:
    ship, move = view.ships[plot.move.ship], plot.move
    speed = f"v{ship.speed}" + (f"→{move.speed}" if move.speed != ship.speed and not ship.motion.halt else "")
    course = row(("✓ " if accepted else " ", "good"), cell(speed, 6), cell(plot.course(view).heading.value, 2))
    return spread(ship.label, row(course, cell((f" {move.check or ''}", "good"), 6)), width - 1)


def notes(adviser: Adviser, plot: Plot, plans: Sequence[Plan], width: int) -> list[Text]:
    view, move = adviser.view, plot.whole
    remarks = (
        *_pulls(view, plot),
        *_openings(view, plot),
        *_further_choices(view, adviser.helm, plot),
    )
    by_hand = all(plan.move != move for plan in plans)
    name = "Hold course" if move == hold_course(adviser.ship) else "Your plot"
    return [
        *plan_table(adviser, plans, move, name, width),
        *(each for danger in _dangers(view, plot) for each in wrapped(danger, width)),
        *wrapped(_in_words(adviser.ship, move), width),
        *(flowed(_limits(adviser.helm, plot), width) if by_hand or width >= WIDE else []),
        *_aim(adviser, plot, width),
        *_missiles(adviser, move, width),
        *(each for remark in remarks for each in wrapped(remark, width)),
    ]


def left_for_later(view: State, ship: Ship, width: int) -> list[Text]:
    """Said in the first round only, when a list that lacks some of the fleet is a surprise."""
    now = MOVES_IN[ship.design.hull.ship_class]
    unmoved = (each for each in view.fleet(ship.side) if not each.this_round.moved)
    later = [each for each in unmoved if MOVES_IN[each.design.hull.ship_class] is not now]
    if view.round > 1 or ship.motion.halt or not later:
        return []
    return [at_most((counted(len(later), "lighter ship moves later", "lighter ships move later"), "dim"), width)]


def _in_words(ship: Ship, move: Move) -> Text:
    speed = f"Speed {ship.speed}" + (f"→{move.speed}" if move.speed != ship.speed and not ship.motion.halt else "")
    check = f", {move.check}" if move.check else ""
    return row(clickable((f"{speed}: ", "dim"), "help", "speed"), wording.plot(move.legs), (check, "good"))


def _aim(adviser: Adviser, plot: Plot, width: int) -> Iterator[Text]:
    view, move = adviser.view, plot.whole
    if (target_id := adviser.target_of(move)) is None:
        return
    ship, target = plot.arrival(view), view.ships[target_id]
    there = after_moving(target).at
    if adviser.outlook.of_move(move).target:
        lead = "Guns on " if there == ship.at else f"{_GUNS[ship.at.arc_to(there, ship.heading)]} guns on "
    else:
        lead = "No shot at " if is_tracked(view, ship.side, target.id) else "No track on "
    distance = f"{ship.at.range_to(there)}" + ("" if target.this_round.moved else "?")
    name = told(Line((called(view, target.id),)))
    wordings = [row((lead, "dim"), name, (f"{unit}{distance}", "dim")) for unit in (", range ", " at ")]
    for each in wrapped(next((each for each in wordings if each.cell_len <= width), wordings[-1]), width):
        yield clickable(each, "help", "deal")


def _missiles(adviser: Adviser, move: Move, width: int) -> Iterator[Text]:
    inbound = sum(salvo.count for salvo in network.inbound(adviser.view, adviser.ship))
    now = adviser.outlook.of_move(move).missiles
    if now == inbound == 0:
        return
    if now == inbound:
        said = f"{counted(now, 'missile arrives', 'missiles arrive')}" + (" this round" if width >= WIDE else " now")
    elif now:
        said = f"{counted(now, 'missile')} now, {inbound - now} later"
    else:
        said = f"{counted(inbound, 'missile')} to come later"
    yield clickable(at_most((said, "bad" if now else "warning"), width), "help", "deal")


def _limits(helm: Helm, plot: Plot) -> Iterator[Text]:
    yield clickable((f"Points {legs.points(plot.move.legs)}/{plot.move.speed}", "dim"), "help", "points")
    yield clickable((f"Turns {legs.maneuvers(plot.move.legs)}/{helm.maneuvers}", "dim"), "help", "points")
    if not helm.halt:
        speeds = f"Speed {helm.slowest}-{helm.fastest}" if helm.slowest < helm.fastest else "Speed is stuck"
        yield clickable((speeds, "dim"), "help", "speed")


def _keyed(command: str, says: Part, because: Part = "") -> Text:
    return clickable(row(because, (label(command), "key"), " ", says), command)


def _dangers(view: State, plot: Plot) -> Iterator[Part]:
    ship, move, path = view.ships[plot.move.ship], plot.whole, plot.course(view).path
    if trouble := plot.trouble(view):
        yield f"This move {trouble}!", "bad"
    if ship.motion.halt:
        why = (
            "A mine marker is ahead: turn away"
            if ship.motion.halt.marker
            else "The check won more maneuvers: plot again"
        )
        yield _keyed("hold", "to press on", because=(f"{why}, or ", "warning"))
    if any(mines.hostile_to(view, ship.side, place) for place in path):
        yield "This move meets a mine marker.", "warning"
    if terrain.enters_debris(view.terms.chart, path):
        yield "This move crosses debris.", "warning"
    if any(ship.id in (cable.ship, cable.target) for cable in view.cables):
        yield "The cable snaps unless both ships end on one course.", "tractor"
    if not holds_course(ship, move) and (lost := " and ".join(trailing(view, ship))):
        yield _keyed("hold", "holds", because=(f"Loses the {lost}; ", "network"))


def _pulls(view: State, plot: Plot) -> Iterator[Part]:
    """What tractor beams will do once it has moved, if the ships at their other ends stay where they are."""
    there = view.copy()
    ship = there.ships[plot.move.ship] = plot.arrival(view)
    for target in dict.fromkeys(lock.target for lock in view.locks if ship.id in (lock.ship, lock.target)):
        for pull in tractors.pulls_on(there, target):
            yield _about_the_pull(there, ship, pull), "tractor"
    if tractors.is_tied(view, ship):
        yield f"{'Held' if tractors.is_held(view, ship) else 'Hauling'}, so it cannot jink.", "tractor"


def _about_the_pull(view: State, mover: Ship, pull: tractors.Pull) -> str:
    drag, name = tractors.drag_of(view, *pull), pull.ship.name
    effects = []
    if drag.path:
        effects.append(f"slides {counted(len(drag.path), 'hex', 'hexes')}")
    if drag.speed != pull.ship.speed:
        effects.append(f"v{pull.ship.speed}→{drag.speed}")
    if not effects:
        return f"Pull {drag.pull:g} on {name}"
    unsure = "" if all(each.this_round.moved or each is mover for each in (pull.ship, pull.toward)) else "?"
    return f"Pull {drag.pull:g}: {name} {', '.join(effects)}{unsure}"


def _openings(view: State, plot: Plot) -> Iterator[Part]:
    """What the ship could do later in the round from where it ends, if the others stay where they are."""
    ship = plot.arrival(view)
    there = view.copy()
    there.ships[ship.id] = ship
    others = [other for other in view.in_action() if other.at == ship.at and other.id != ship.id]
    bombs = any(load.propulsion.kind == "bomb" for _, load in launch.racks_of(ship))
    for other in (other for other in others if bombs and other.side != ship.side):
        yield (
            (f"Can bomb {called(view, other.id).text} from here.", "good")
            if launch.can_bomb(ship, other)
            else (f"Not nimble enough to bomb {called(view, other.id).text}.", "warning")
        )
    for other in (other for other in others if other.side == ship.side):
        if any((each.act, each.target) == (Act.RECOVER, ship.id) for each in carriers.options(there, other)):
            yield f"{called(view, other.id).text} can recover it from here.", "good"
        elif carriers.room(view, other) >= ship.design.hull.hull_points and not carriers.can_dock(ship, other):
            yield f"To dock, end heading {other.heading} at speed {other.speed} or {other.speed + 1}.", "warning"
    for option in offers.options_of(there, ship):
        if option.act is Act.BOARD:
            yield f"Can board {called(view, option.target or ship.id).text} from here.", "good"
        elif option.act is Act.LAND and ship.at in view.terms.chart.asteroids:
            yield "Can land from here.", "good"
        elif option.act is Act.RAM and not ramming.outmaneuvers(view.ships[option.target or ""], ship):
            yield _keyed("power", f"offers to ram {called(view, option.target or ship.id).text}")


def _further_choices(view: State, helm: Helm, plot: Plot) -> Iterator[Part]:
    move = plot.whole
    if plot.sling(view):
        yield _keyed("sling", "free turn toward the planet")
    if helm.may_push:
        yield _keyed("check", _about_the_check(view, helm, move))
    if passing := plot.passing(view):
        yield _keyed("half", f"lie on its {passing.half.removeprefix('zero-')} side")
        yield _keyed("facing", f"face it with {passing.facing} guns")
    if any(lock.target == move.ship for lock in view.locks):
        choice = "try to shake off the tractor" if move.shake_off else "submit to the tractor"
        yield _keyed("shake_off", (choice, "tractor"))


def _about_the_check(view: State, helm: Helm, move: Move) -> Part:
    if move.check is None:
        *others, last = helm.checks_at(move.speed)
        return f"{', '.join(others)} or {last}" if others else f"try to {last}", "dim"
    ship = view.ships[move.ship]
    steps = total(check_modifiers(view, ship, move))
    if move.check == "feint":
        chances = zip(post_odds(ship, Post.HELM, steps), FEINT_STEPS, strict=True)
        with_feint = sum(chance * chance_of_edge(view, ship.side, feint) for chance, feint in chances)
        return f"feint: next edge {percent(chance_of_edge(view, ship.side))}→{percent(with_feint)}"
    gain = "+1 to +3 against it" if move.check == "jink" else "more maneuvers"
    by = f" by {name}" if (name := roller_at(ship, Post.HELM).name) else ""
    return f"{move.check}{by}: {percent(post_odds(ship, Post.HELM, steps).success)} for {gain}"

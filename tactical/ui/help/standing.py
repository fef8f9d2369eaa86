"""Topics for how the battle stands: the edge, the score, tracks, and the odds of special orders."""

from tactical.battle import events as ev
from tactical.battle.setup import SIDES, enemy_of
from tactical.condition import crew_score
from tactical.posts import edge_roller, odds_for
from tactical.report.officers import post_of
from tactical.report.outcome import describe, names_in
from tactical.report.triggers import foretold
from tactical.report.wavering import terms_of
from tactical.report.wording import percent
from tactical.rules import breaking_off, edge, objectives, victory
from tactical.rules.sensors.sensor_checks import best_look
from tactical.rules.sensors.tracking import targeting
from tactical.rules.special_orders import boarding
from tactical.rules.special_orders.self_destruction import SELF_DESTRUCT_STEPS
from tactical.ships.officers import Post
from tactical.ui.drafts.special_orders import SpecialDraft
from tactical.ui.help.dice import worked_beat
from tactical.ui.help.modifiers import worked_check, worked_crew_check
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure, one_or_other


def _edge(subject: Subject) -> Working | None:
    view = subject.view
    if view.edge is None:
        return None
    side = subject.ship.side if subject.viewer is None else subject.viewer
    chance = percent(edge.chance_of_edge(view, side))
    lines: Lines = [figure(chance, f"that {view.terms.sides[side]} has it next round", "As things stand.")]
    if view.terms.sensors:
        lines.append("The enemy is taken to have a track, and no damage that is hidden from you.")
    checks = edge.next_checks(view, side)
    for flag, modifiers in (checks[each] for each in (side, enemy_of(side)) if each in checks):
        lines += ["", f"{flag.label} will roll:", *worked_crew_check(flag, modifiers, edge_roller(flag))[1]]
    if latest := next((beat for beat in reversed(subject.beats) if isinstance(beat.event, ev.EdgeWon)), None):
        lines += ["", "The last roll:", *worked_beat(latest)]
    return Working(view.terms.sides[view.edge], lines)


def _score(subject: Subject) -> Working | None:
    view = subject.view
    lines: Lines = [figure(f"{view.round}/{view.terms.round_limit}", "rounds")]
    for side in SIDES:
        enemies = [ship for ship in view.ships.values() if ship.side != side]
        lines.append(figure(f"{victory.score(view, side):.0f}", f"scored by {view.terms.sides[side]}"))
        for ship in enemies:
            if (share := victory.share_lost_here(view, ship)) or ship.damage.craft_lost:
                note = f"It cost {ship.design.cost:,}"
                if lost := ship.damage.craft_lost:
                    note += f" a craft, and {lost} are lost"
                lines.append(figure("", f"{percent(share)} of {ship.label}", f"{note}."))
    if view.wavering and not view.outcome:
        lines.append(f"{terms_of(view, view.wavering)}.")
    for index, each in enumerate(view.terms.objectives):
        aim = f"{view.terms.sides[each.side]}: {describe(each, names_in(view), view.terms.chart)}"
        note = "Optional: it neither wins nor loses the battle." if each.optional else ""
        lines.append(figure(f"{objectives.progress(view, index)}/{each.count}", aim, note))
    if view.terms.winner_at_limit is not None:
        lines.append(f"At the round limit {view.terms.sides[view.terms.winner_at_limit]} wins, whatever the scores.")
    lines += [f"{each}." for each in foretold(view)]
    return Working(":".join(f"{victory.score(view, side):.0f}" for side in SIDES), lines)


def _sensors(subject: Subject) -> Working | None:
    view, ship = subject.view, subject.ship
    if not (view.terms.sensors and ship.active) or subject.viewer not in (None, ship.side):
        return None
    lines: Lines = []
    enemies = view.enemies_of(ship)
    untracked = [enemy for enemy in enemies if targeting(view, ship.side, enemy.id) is None]
    for enemy in enemies:
        if enemy not in untracked:
            lines.append(figure(f"{targeting(view, ship.side, enemy.id):+}", f"on attacks at {enemy.label}", "tracked"))
    for enemy in untracked:
        if (look := best_look(view, ship, enemy.at, enemy)) is None:
            lines += ["", f"No sensor of {ship.id}'s covers {enemy.label}."]
        else:
            lines += ["", f"The best look at {enemy.label}, from here:", *worked_check(crew_score(ship), look)]
    for officer in (record.officer for record in ship.crew.officers if record.fit):
        if officer.post is Post.SENSORS:
            lines += [
                "",
                f"{officer.name}, {post_of(officer, ship.design)}, takes that sensor's first check each round.",
            ]
    return Working(f"{len(enemies) - len(untracked)}/{len(enemies)}", lines)


def _special(subject: Subject) -> Working | None:
    ship = subject.ship
    if not (isinstance(subject.orders, SpecialDraft) or ship.crew.boarding):
        return None
    chance, lines = worked_crew_check(ship)
    lines = ["The crew's check, before any steps for the order:", *lines]
    if marine := boarding.marine_of(ship):
        chance_to_lead = percent(odds_for(ship, marine).success)
        lines.append(
            figure(chance_to_lead, f"that {marine.name} eases a round of a boarding fight", "By 1 to 3 steps.")
        )
    if ship.troops:
        lines.append(figure(f"{boarding.strength_of(ship, ship.troops):g}", f"strength of its {ship.troops} troops"))
    if fight := ship.crew.boarding:
        lines.append(figure(f"{fight.boarders:.0f}", "strength of the boarders"))
        lines.append(
            figure(f"{fight.defence:.0f}", "strength of the defenders", f"It began at {fight.full_defence:.0f}.")
        )
    return Working(chance, lines)


TOPICS = (
    Topic(
        "sensors",
        "Sensors",
        "Where sensors are in play, guns may fire only on a ship that is tracked; one marked ? is not. Each round, "
        "each kind of sensor checks for each enemy in its range and arcs, and one ship's track serves its side.",
        _sensors,
    ),
    Topic(
        "special",
        "Board and ram",
        "Forcing an entry is a crew check. Ramming adds a step for each point between the speeds, and self-destruction "
        f"takes {-SELF_DESTRUCT_STEPS} off. A powered trooper has strength {boarding.POWERED_TROOPER}, another "
        f"{boarding.TROOPER}, and crew 1; each round both sides check, and take {percent(boarding.INFLICTED[0])} to "
        f"{percent(boarding.INFLICTED[-1])} of their own strength from the other.",
        _special,
    ),
    Topic(
        "edge",
        "Edge",
        "Each round the flagships make crew checks. The better quality wins, and then the smaller fleet. The side with "
        "the edge acts second in every step, and so sees what the other did. Each round running without it is worth "
        f"{edge.STEPS_PER_ROUND_WITHOUT} steps. To play for it, press {{check}} in your flagship's move until it "
        f"feints, for {one_or_other(edge.FEINT_STEPS[1:])} steps at the price of a jink. It also helps to destroy "
        "ships, to keep a track, and to damage the enemy's flagship.",
        _edge,
    ),
    Topic(
        "score",
        "Score",
        "A side wins by meeting an objective or beating every enemy. At the round limit the scores decide, and within "
        f"{victory.DRAW_WITHIN} points it is a draw. A score is the percent of the enemy's cost that is destroyed, "
        f"struck or captured; a ship that is disabled, fleeing or withdrawn counts {percent(victory.HALF_BEATEN)}. "
        f"A side that is behind breaks off after {breaking_off.ROUNDS_TO_HIT} rounds without landing a hit or, once "
        f"it has lost over half, after {breaking_off.ROUNDS_TO_SCORE} without scoring {breaking_off.POINTS_TO_SCORE} "
        "points. With level scores, such a lull on both sides is a draw. A side stays if it has help due or "
        "boarders aboard an enemy, or the battle has an objective other than to destroy.",
        _score,
    ),
)

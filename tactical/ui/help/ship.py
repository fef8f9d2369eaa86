"""Topics for a ship's state: shield, hull, crew, power and repairs."""

from collections import Counter

from tactical.battle.officers import DISPLACED_SKILL
from tactical.battle.ship import Boxes, Hands
from tactical.catalog.rows import ShipClass
from tactical.catalog.traits import Trait
from tactical.checks import CREW_SCORES, named
from tactical.condition import condition_of, crew_score, damage_control_steps
from tactical.damage import resolver_of, shield
from tactical.damage.boxes import lengths
from tactical.damage.compartments import CREW_LOST_DISABLES, share_wrecked
from tactical.damage.forecast import CREW_LOST_STRIKES, LOAD_LOST_DESTROYS
from tactical.damage.repairs import WORK_TO_RESTORE
from tactical.report.deck_plan.marks import BREACHED, DAMAGED, LOST, SOUND, mark
from tactical.report.officers import officer_lines, repair_help
from tactical.report.repair_jobs import job_name, job_state
from tactical.report.wording import counted, percent
from tactical.rules import repair
from tactical.rules.abandoning import seats_left
from tactical.rules.power import sharing
from tactical.ui.board.panels.odds import by_tracks
from tactical.ui.drafts.power import PowerDraft
from tactical.ui.help.modifiers import each_modifier, needs, worked_crew_check
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure, one_or_other
from tactical.ui.look.text import told


def _shield(subject: Subject) -> Working | None:
    ship = subject.ship
    built = sum(system.defense.shield_points * system.units for system in ship.design.systems if system.defense)
    if not built:
        return None
    condition = condition_of(ship)
    generators = condition.guard(Trait.ABLATIVE)
    state = "It is down." if generators is None else "Weakened: hits count double." if generators.degraded else ""
    as_built = f"As built, {built}." if built != condition.capacity else ""
    lines: Lines = [
        figure(condition.capacity, "points of working capacitors", as_built),
        figure(ship.defenses.charge, "stored from hits"),
        figure(shield.room(ship), "is what the shield can still take", state),
        figure(shield.bleed_off(ship.defenses.charge), "will bleed off at the round's end"),
    ]
    return Working(f"{ship.defenses.charge}/{condition.capacity}", lines)


def _hull(subject: Subject) -> Working | None:
    ship, design = subject.ship, subject.ship.design
    if ship.craft > 1:
        return Working(f"×{ship.craft}", [figure(ship.craft, "craft left", "Hits on a squadron cost it whole craft.")])
    lines: Lines = []
    if by_tracks(subject.view):
        for name, held, length in zip(Boxes._fields, ship.damage.boxes, lengths(design.hull), strict=True):
            lines.append(figure(f"{held}/{length}", f"{name} boxes filled"))
    else:
        marks = Counter(mark(ship, index) for index in range(len(design.compartments)))
        wrecked = min(1, share_wrecked(ship))
        grades = dict.fromkeys(compartment.toughness.title for compartment in design.compartments)
        lines += [
            figure(marks[SOUND], "■ sound", f"Toughness {' or '.join(grades)}."),
            figure(marks[DAMAGED], "◧ damaged", "A system has failed, or crew are down."),
            figure(marks[BREACHED], "○ breached", "Unmanned, and beyond repair until it is sealed."),
            figure(marks[LOST], "× wrecked"),
            figure(percent(wrecked), "of the ship is wrecked", f"{percent(LOAD_LOST_DESTROYS)} destroys it."),
        ]
    left = percent(resolver_of(subject.view).status(ship).fight_left)
    how = "By whichever end is nearest. Contacts show it as a bar."
    return Working(left, [*lines, figure(left, "of its fight is left", how)])


def _crew(subject: Subject) -> Working | None:
    ship, crew = subject.ship, subject.ship.design.hull.crew
    score = crew_score(ship)
    lines: Lines = [figure(score, "crew score", needs(score))]
    if ship.pilot and ship.pilot.fit:
        lines.append(f"That is the skill of its pilot, {ship.pilot.officer.name}.")
    elif score != ship.crew.score:
        lines.append(figure(ship.crew.score, "before it lost its captain or bridge, or was boarded or inhibited"))
    lines += each_modifier(condition_of(ship).penalties)
    if by_tracks(subject.view):
        lines.append(figure(ship.crew_hurt + ship.crew_dead, "casualties", f"{ship.crew_dead} dead. No penalty."))
        return Working(str(score), lines)
    fit, hurt, dead, stunned = Hands(*map(sum, zip(*ship.compartments.hands, strict=True)))
    lines += [
        figure(f"{fit}/{crew}", "fit", f"{stunned} stunned, {hurt} hurt, {dead} dead."),
        figure(percent((hurt + dead) / crew), "are hurt or dead", f"It strikes above {percent(CREW_LOST_STRIKES)}."),
    ]
    return Working(f"{fit}/{crew}", lines)


def _power(subject: Subject) -> Working | None:
    draft = subject.orders
    ship = draft.planned if isinstance(draft, PowerDraft) else subject.ship
    (shared, given), wanted = sharing.shared_out(subject.view, ship), sharing.needs(subject.view, ship)
    lines: Lines = [figure(sharing.output(ship), "made by its working plants")]
    if ship.this_round.coaxed:
        lines.append(figure(f"+{ship.this_round.coaxed}%", "of that is its engineer's doing, for this round"))
    lines.append("If it were shared out now:")
    for draw in ship.power_settings.priority:
        if asked := sum(points for _, points in wanted[draw]):
            note = f"short of {asked:.3g}" if draw in shared.short else ""
            lines.append(figure(f"{given[draw]:.3g}", draw.value, note))
    lines.append(figure(f"{shared.spare:.3g}", "to spare"))
    if sharing.storage(ship):
        lines.append(figure(f"{shared.stored:.3g}", f"in accumulators, of {sharing.storage(ship)}"))
    return Working(str(sharing.output(ship)), lines)


def _repair(subject: Subject) -> Working | None:
    ship = subject.ship
    if not (ship.active and (jobs := repair.jobs(subject.view, ship))):
        return None
    chance, lines = worked_crew_check(ship, named(("damage control", damage_control_steps(ship))))
    names = [f"{job_name(ship, job)} ({job_state(subject.view, ship, job)})" for job in jobs]
    checks = counted(repair.checks_for(subject.view, ship), "check")
    if helped := repair_help(subject.view, ship):
        lines.append(helped.strip())
    return Working(chance, [f"{checks} this round:", *lines, "", f"To do, most urgent first: {', '.join(names)}."])


def _officers(subject: Subject) -> Working | None:
    ship = subject.ship
    if not ship.crew.officers:
        return None
    lines: Lines = [told(each) for each in officer_lines(subject.view, ship, subject.viewer)]
    lines.append(figure(seats_left(ship), "seats in escape pods and the like", "They count if the ship is destroyed."))
    return Working(
        f"{sum(record.fit and record.alive for record in ship.crew.officers)}/{len(ship.crew.officers)}", lines
    )


_CREW_SCORES = ", ".join(f"{score} {crew}" for crew, score in CREW_SCORES.items())
TOPICS = (
    Topic(
        "shield",
        "Shield",
        f"A hit's damage is rolled and stored in the capacitors: {one_or_other(shield.SHIELD_POINTS.values())} for "
        f"each point of {one_or_other(shield.SHIELD_POINTS)}. A hit that fits does nothing else, and one that does "
        f"not fills them, and the share that is left over lands. They bleed off {percent(1 / shield.BLEEDS_ONE_IN)} "
        "each round, so an empty gauge is a fresh shield.",
        _shield,
    ),
    Topic(
        "hull",
        "Hull",
        "Each compartment holds some of the crew and systems, and a hit strikes one on the side that it comes from. A "
        f"ship is destroyed when {percent(LOAD_LOST_DESTROYS)} of it, by size, is wrecked. "
        "Under tracks, full stun, wound, mortal and "
        "critical tracks leave it shaken, disabled, crippled and destroyed.",
        _hull,
    ),
    Topic(
        "crew",
        "Crew",
        f"Every check is against the crew's score: {_CREW_SCORES}. With {percent(CREW_LOST_DISABLES)} of its crew "
        f"hurt or dead a ship is disabled, and with over {percent(CREW_LOST_STRIKES)} it strikes, "
        "which is to surrender. The stunned do not count: they are back after the next repair phase.",
        _crew,
    ),
    Topic(
        "officers",
        "Officers",
        "A fit officer's skill replaces the crew's score, once a round: a captain's for mines and dodging a ram, and "
        "always for the edge; a helm's for maneuvers, ramming and tractors; a sensors officer's for one sensor. A "
        "gunner aims all the fire of one weapon. An engineer mends a knocked-out system or finds more power, a marine "
        "leads in a boarding fight, and anyone idle leads repairs. One who is thrown down or stunned misses the next "
        f"round, one driven from their station loses {DISPLACED_SKILL} skill, and the wounded are out of the battle.",
        _officers,
    ),
    Topic(
        "power",
        "Power",
        "Output goes down the ship's list. A system gets all that it needs or nothing, and weapons and engines take "
        "what there is. A weapon keeps its charge until it fires. {power} stops at the next power phase.",
        _power,
    ),
    Topic(
        "repair",
        "Repair odds",
        f"Each round a crew makes one check, or {repair.REPAIR_CHECKS[ShipClass.HEAVY]} on a heavy ship and "
        f"{repair.REPAIR_CHECKS[ShipClass.SUPER_HEAVY]} on a super-heavy. A success seals a breach or mends a "
        f"degraded system. A knocked-out one takes {WORK_TO_RESTORE} points of work, and a success gives 1, 2 or 3; "
        "under tracks, any success will do. Nothing in a breached compartment can be manned or mended until it is "
        "sealed. What is destroyed stays so.",
        _repair,
    ),
)

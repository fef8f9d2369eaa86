"""Topics for an attack: its chance to hit, what a hit does, the damage to expect, and range."""

from collections import Counter
from typing import NamedTuple

from tactical import damage
from tactical.ai.advice.harm import fire_of, harm_of
from tactical.battle.orders import Launch, Shot
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo
from tactical.catalog.punch import Punch
from tactical.checks import ALWAYS_FAILS, SUCCESSES, Quality, odds, situation_die_name, total
from tactical.damage import shield, table
from tactical.damage.location import location_chances
from tactical.damage.protection import toughness_against
from tactical.damage.squadron import craft_lost_to
from tactical.report.naming import called
from tactical.report.wording import SHORT_ARCS, arc_letters, counted, mark_of, mount_name, percent, ranges_of
from tactical.rules.fire.gunnery import why_not, why_silent
from tactical.rules.fire.modifiers import RANGE_BANDS, range_band
from tactical.rules.fire.volleys import Attempt, Chances, Volley, squadron_hits
from tactical.rules.ordnance import launch
from tactical.rules.ordnance.missiles import salvo_chances, salvo_volley
from tactical.rules.sight import aspect, sight
from tactical.ui.board.panels.odds import by_tracks, firepower_in, on_a_hit
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.drafts.plan_table import harm_cell
from tactical.ui.help.modifiers import chances, each_modifier, worked_check
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure, one_or_other

_OUTCOMES = {
    "absorbed": "the shield takes it",
    "no_effect": "nothing",
    "hull_damage": "hull damage",
    "system_failure": "a system fails",
    "casualties": "crew are hurt",
    "compartment_lost": "compartment wrecked",
    "ship_destroyed": "ship destroyed",
}


class _Attack(NamedTuple):
    name: str
    target: Ship | Salvo
    punch: Punch | None
    volley: Volley
    attempts: list[Attempt]
    chances: Chances


def _attack(subject: Subject) -> _Attack | None:
    """The one in the selected row."""
    view, draft = subject.view, subject.orders
    if isinstance(draft, FireDraft) and isinstance(shot := draft.choices.get(draft.key), Shot):
        mount, volley = subject.ship.design.mounts[shot.mount], draft.volley(shot)
        attempts, likely = volley.attempts(shot.mount), volley.chances(shot.mount)
        return _Attack(mount_name(mount), view.unit(shot.target), mount.weapon.punch, volley, attempts, likely)
    if isinstance(draft, LaunchDraft) and isinstance(draft.choice, Launch):
        salvo = launch.salvos(view, [draft.choice])[0]
        load, volley = view.missiles_in(salvo), salvo_volley(view, salvo)
        if not load.boards:
            name, target = counted(salvo.count, load.name), view.unit(salvo.target)
            return _Attack(name, target, load.punch, volley, volley.attempts(), salvo_chances(view, salvo))
    return None


def _hit(subject: Subject) -> Working | None:
    if (attack := _attack(subject)) is None:
        return None
    score, (first, *others) = attack.volley.score, attack.attempts
    lines: Lines = [f"{attack.name}, at {called(subject.view, attack.target.id).text}."]
    if others:
        lines.append("The first die:")
    lines += worked_check(score, first.modifiers, attack.volley.gunner)
    if others:
        added = dict.fromkeys(each for other in others for each in other.modifiers if each not in first.modifiers)
        lines += ["", "The other dice:", *each_modifier(tuple({each.name: each for each in reversed(added)}.values()))]
        for steps, count in Counter(total(other.modifiers) for other in others).items():
            die = f"d20{situation_die_name(steps)}"
            rolled = f"{count}× {die}" if count > 1 else die
            lines.append(figure(percent(odds(score, steps).success), rolled, chances(score, steps)))
        lines.append("")
    if guns := attack.volley.squadron:
        hits = ", ".join(f"{each.title} {sum(squadron_hits(each, guns))}" for each in Quality)
        lines.append(figure(guns, "guns of a squadron share this roll", f"Hits, by its quality: {hits}."))
    if attack.volley.fooled:
        lines.append(figure(percent(attack.volley.fooled), "that a decoy draws half of the attacks"))
    lines.append(figure(percent(attack.chances.any_hit), "for one hit or more"))
    lines.append(figure(f"{sum(attack.chances.hits):.2f}", "hits on average"))
    return Working(percent(attack.chances.any_hit), lines)


def _outcome(subject: Subject) -> Working | None:
    attack, view = _attack(subject), subject.view
    if not (attack and attack.punch and isinstance(attack.target, Ship)):
        return None
    target, punch = attack.target, attack.punch
    through = aspect(target, subject.ship.at)
    lines: Lines = [
        f"Firepower {firepower_in(view, punch)}, on {target.label} from {through}. Over all qualities of hit:",
        *(each.plain for each in on_a_hit(view, target, punch, attack.volley.score, attack.attempts, through, 200)),
    ]
    for quality in SUCCESSES:
        lines += ["", f"{quality.title} hit:", *_one_hit(subject, target, punch, quality, through)]
    return Working("", lines)


def _one_hit(subject: Subject, target: Ship, punch: Punch, quality: Quality, through: str) -> Lines:
    if target.craft > 1:
        return [figure(f"{craft_lost_to(punch, quality):.2g}", "of a craft lost")]
    lines: Lines = []
    if points := [each for each, _ in shield.point_chances(target, punch, quality)]:
        lines.append(figure(f"{min(points)}-{max(points)}", "shield points", f"It has room for {shield.room(target)}."))
        if max(points) > shield.room(target):
            least, most = (
                percent(shield.share_through(each, shield.room(target))) for each in (min(points), max(points))
            )
            lines.append(figure(most, "of the hit gets through at most", f"At least {least} does."))
    if by_tracks(subject.view):
        severity, times = shield.severity_against(punch, quality, target.design.hull.toughness)
        lines.append(figure(f"×{times}", f"{severity} damage", f"Its toughness is {target.design.hull.toughness}."))
    else:
        for grade in dict.fromkeys(
            toughness_against(target.design, at, punch) for at in location_chances(target, through)
        ):
            over = table.margin(punch, grade)
            rolls = max(0, table.damage_rolls(quality, over))
            lines.append(figure(f"{rolls}×", f"d20{situation_die_name(over)}", f"on toughness {grade.title}"))
    preview = damage.preview(subject.view, target, punch, quality, through)._asdict()
    return lines + [figure(percent(preview[key]), words) for key, words in _OUTCOMES.items() if preview[key] > 1e-9]


def _expected(subject: Subject) -> Working | None:
    attack = _attack(subject)
    if not (attack and attack.punch and isinstance(attack.target, Ship)):
        return None
    lines: Lines = []
    for quality, hits in zip(SUCCESSES, attack.chances.hits, strict=True):
        each = 100 * damage.harm(subject.view, attack.target, attack.punch, quality)
        lines.append(
            figure(f"{hits * each:.1f}%", f"from {hits:.2f} {quality.title} hits", f"each {each:.1f}% with no shield")
        )
    view, target, draft = subject.view, attack.target, subject.orders
    harm, others = harm_of(view, target, fire_of(view, target, attack.punch, attack.chances)), None
    if isinstance(draft, FireDraft) and isinstance(shot := draft.choices[draft.key], Shot):
        harm, others = draft.harm_of(shot) or harm, draft.shots_on(target.id)
    if room := shield.room(target):
        lines.append(figure(f"({harm.shield:.0f})", "points soaked up by the shield", f"It has room for {room}."))
    lines.append(figure(f"= {percent(harm.hull)}", f"of what it takes to beat {called(view, target.id).text}"))
    if others and len(others) > 1:
        lines += ["", figure(harm_cell(others.together), f"from all {len(others)} mounts that are aimed at it")]
    return Working(harm_cell(harm), lines)


def _range(subject: Subject) -> Working | None:
    view, ship, attack = subject.view, subject.ship, _attack(subject)
    target = attack.target if attack else next(iter(view.enemies_of(ship)), None)
    if target is None or not ship.active:
        return None
    seen, name = sight(view.terms.chart, ship, target), mark_of(view, target.id).text
    lines: Lines = [figure(seen.range, f"hexes to {name}", f"in the {seen.arcs[0]} arc, from where {ship.id} is now")]
    for index, mount in ship.design.mounts.items():
        band = range_band(mount.weapon, seen.range)
        verdict = why_silent(ship, index) or why_not(view, ship, index, target, seen)
        reach = f"{ranges_of(mount.weapon)}: {verdict or RANGE_BANDS[band or 0] + ' range'}"
        lines.append(figure(arc_letters(mount), mount.weapon.name, reach))
    return Working(f"{seen.range} {SHORT_ARCS[seen.arcs[0]]}", lines)


TOPICS = (
    Topic(
        "hit",
        "To hit",
        "Each die is a d20 plus a situation die, and hits at or under the crew's score, or a gunner's skill. "
        "Plus steps add a larger die, "
        f"and minus steps take one off. A d20 of {ALWAYS_FAILS} always misses. The odds shown are exact.",
        _hit,
    ),
    Topic(
        "outcome",
        "What a hit does",
        "A shield takes any hit that fits. Otherwise a compartment rolls on the damage table "
        f"{one_or_other(table.damage_rolls(quality, 0) for quality in SUCCESSES)} times by the "
        "hit's quality; each grade of firepower over its toughness adds a roll and a step. The chances are for the "
        "worst result where it first strikes. Under tracks, rolled damage fills boxes instead.",
        _outcome,
    ),
    Topic(
        "dmg",
        "Dmg",
        "An estimate, and no rule: the hits to expect, times how far each goes toward beating a fresh ship of that "
        "design. Only what gets past the shield counts, and all your shots at a ship fill its shield between them. A "
        "figure in brackets is shield points soaked up. No ship can lose more than it has left.",
        _expected,
    ),
    Topic(
        "range",
        "Range and arcs",
        "A mount fires only into its arcs: Forward, Port, Starboard or Aft, each 90 degrees. Its three ranges are "
        f"short, medium ({RANGE_BANDS.index('medium'):+}) and long ({RANGE_BANDS.index('long'):+}), "
        "and the map shades them, brightest first. {arcs} shades another mount.",
        _range,
    ),
)

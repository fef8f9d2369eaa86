"""Ships, officers and missions, as every screen of a campaign shows them."""

from collections.abc import Sequence
from math import ceil, floor

from rich.text import Text

from tactical.campaign import rewards
from tactical.campaign.advice import threat
from tactical.campaign.battles import aim
from tactical.campaign.designs import class_name, design_of, rating_of
from tactical.campaign.fleet import EXPERIENCE, NamedOfficer, NamedShip, strength
from tactical.campaign.run import Mission, Run
from tactical.campaign.setting import LEVELS, Kind
from tactical.report.deck_plan import deck_plan
from tactical.report.deck_plan.marks import LOST, SOUND
from tactical.report.naming import series
from tactical.report.wording import counted
from tactical.ships.officers import Post
from tactical.ui.look.text import Part, at_most, cell, heading, paragraphs, row, wrapped

_THREAT_TONES = {"slight": "good", "moderate": "good", "serious": "warning", "grave": "bad", "desperate": "bad"}
_LABEL = 9
POSTS = {
    Post.CAPTAIN: "A captain rolls for the edge, and the ship with the best one is your flagship.",
    Post.GUNNER: "A gunner aims the ship's main guns in place of its crew.",
    Post.ENGINEER: "An engineer finds more power, and restores knocked-out systems.",
    Post.HELM: "A helm makes the ship's maneuver checks, and shakes off tractors.",
    Post.SENSORS: "A sensors officer leads repairs here, since a campaign has no sensor rules.",
    Post.MARINE: "A marine leads the fight when there is boarding.",
}


def purse(run: Run) -> Text:
    left = "●" * floor(run.chances) + "◐" * (ceil(run.chances) - floor(run.chances))
    spent = "○" * (LEVELS[run.level].chances - len(left))
    chances = row((left, "good" if run.chances > 1 else "bad"), (spent, "dim"))
    return row(("chances ", "dim"), chances, ("  supplies ", "dim"), (str(run.supplies), "strong"))


def threat_word(chance: float) -> Text:
    return row((threat(chance), _THREAT_TONES[threat(chance)]))


def labelled(label: str, words: Part, width: int) -> list[Text]:
    first, *rest = wrapped(words, width - _LABEL)
    return [row(cell((label, "dim"), _LABEL), first), *(row(" " * _LABEL, each) for each in rest)]


def state_of(ship: NamedShip) -> Part:
    if ship.laid_up:
        return ("laid up", "bad")
    if ship.scars.wrecked:
        return ("damaged", "warning")
    if ship.scars.dead:
        return ("short-handed", "warning")
    return ("low on warheads", "warning") if ship.scars.spent else ("whole", "dim")


def post_of(officer: NamedOfficer) -> Text:
    return row((f"{officer.post} {officer.skill}", "dim"), (", wounded", "warning") if officer.wounded else "")


def _columns(ship: NamedShip) -> list[Text]:
    name, kind = at_most((ship.name, "first_side"), 20), at_most(class_name(ship.design), 24)
    return [name, kind, row((ship.grade, "dim")), row(state_of(ship))]


def fleet_rows(run: Run, width: int) -> list[Text]:
    """A line for each ship. Its officers are left out if they would be cut short."""
    table = [_columns(ship) for ship in run.ships]
    widths = [max(each.cell_len for each in column) + 2 for column in zip(*table, strict=True)]
    lines = [row(*map(cell, parts, widths)) for parts in table]
    aboard = [", ".join(each.name for each in run.officers if each.ship == ship.name) for ship in run.ships]
    whole = [row(line, (names, "dim")) for line, names in zip(lines, aboard, strict=True)]
    fits = all(each.cell_len <= width for each in whole)
    return whole if fits else [at_most(each[: len(each.plain.rstrip())], width) for each in lines]


def ship_card(ship: NamedShip, officers: Sequence[NamedOfficer], width: int, height: int) -> list[Text]:
    design, scars = design_of(ship.design), ship.scars
    crew = row(ship.grade)
    if grade := ship.next_grade:
        crew = row(crew, (f", {EXPERIENCE[grade] - ship.experience} short of {grade}", "dim"))
    rows = [heading(ship.name, class_name(ship.design), width)]
    rated = row(f"{strength(ship, officers):.0f}", (f" (design: {rating_of(ship.design)})", "dim"))
    rows += labelled("Strength", ("laid up until it is repaired", "bad") if ship.laid_up else rated, width)
    rows += labelled("Crew", row(crew, (f"; {scars.dead} dead", "warning") if scars.dead else ""), width)
    if scars.wrecked:
        rows += labelled("Wrecked", (", ".join(design.compartments[each].name for each in scars.wrecked), "bad"), width)
    if scars.spent:
        spent = [counted(rounds, design.loads[index][1].name) for index, rounds in scars.spent]
        rows += labelled("Lacks", (series(spent), "warning"), width)
    for number, officer in enumerate(each for each in officers if each.ship == ship.name):
        rows += labelled("" if number else "Aboard", row(officer.name, " ", post_of(officer)), width)
    if ship.battles:
        rows += labelled("Record", f"{counted(ship.battles, 'battle')}, {counted(len(ship.kills), 'kill')}", width)
    marks = {index: LOST if index in scars.wrecked else SOUND for index in range(len(design.compartments))}
    for more in (deck_plan(design, width, marks=marks), wrapped((ship.about or design.role, "dim"), width)):
        if len(rows) + len(more) < height:
            rows += [row(), *more]
    return rows


def officer_card(officer: NamedOfficer, width: int) -> list[Text]:
    told: list[Part] = [*([officer.about, ""] if officer.about else []), (POSTS[officer.post], "dim")]
    return [heading(officer.name, post_of(officer).plain, width), *paragraphs(told, width)]


def enemy_of_mission(run: Run, mission: Mission) -> Text:
    parts: list[Part] = []
    if mission.rival:
        scars = len(run.rival.scars.wrecked)
        parts.append((f"{run.rival.name} ({counted(scars, 'scar')})" if scars else run.rival.name, "bad"))
    if mission.kind is Kind.CAPTURE and mission.at_stake:
        parts.append((f"a damaged {design_of(mission.at_stake.design).name}", "second_side"))
    names = [design_of(foe.design).name for foe in mission.foes]
    for name in dict.fromkeys(names):
        parts.append((f"{name} ×{names.count(name)}" if names.count(name) > 1 else name, "second_side"))
    crews = (f", with {mission.foes[0].crew} crews", "dim") if mission.foes else ""
    return row(row(", ").join(map(row, parts)), crews)


def mission_rows(run: Run, mission: Mission, width: int) -> list[Text]:
    pay = f"{mission.pay} supplies." if mission.pay else ""
    bounty = rewards.bounty(run, mission)
    gains = [pay, rewards.reward(run, mission), f"{bounty} more for beating the rival." if bounty else ""]
    rows = labelled("Aim", aim(run, mission), width) + labelled("Enemy", enemy_of_mission(run, mission), width)
    if mission.kind is Kind.FINALE:
        return rows + labelled("Stakes", "The campaign, however many chances you have left.", width)
    return rows + labelled("Reward", (" ".join(filter(None, gains)), "good"), width)

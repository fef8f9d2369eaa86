"""An after-action report in words: the sections that the screen draws, and the same as Markdown."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from tactical.battle.officers import Fitness, OfficerRecord
from tactical.battle.setup import SIDES
from tactical.battle.ship import BEATEN, Ship, Status, Trouble
from tactical.battle.state import State
from tactical.report import charts, markdown
from tactical.report.after_action import AfterAction, BySide, Fate
from tactical.report.lines import SIDE_TONES, Line, Span, Tone
from tactical.report.naming import fate_name
from tactical.report.officers import fate_of, injuries_of
from tactical.report.outcome import optional_results, standing
from tactical.report.weapon_tally import WeaponTally
from tactical.report.wording import percent, side_name

_MARKDOWN_CHART = 72, 6
_ROUNDING = 1e-9
_STILL_THERE = {Status.ACTIVE: "in action", Status.DOCKED: "aboard its carrier", Status.DUE: "yet to arrive"}


class Chart(NamedTuple):
    title: str
    note: str
    values: BySide
    top: float
    unit: str

    def drawn(self, side: int, size: tuple[int, int]) -> list[Line]:
        return charts.by_round(self.values[side], self.top, self.unit, SIDE_TONES[side], size)


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[Span | str, ...]]
    words: int = 1
    """How many of its first columns hold words, and not figures."""
    note: str = ""


def charts_of(report: AfterAction) -> list[Chart]:
    """Capacitors are left out of a battle in which none took a charge."""
    fullest = max(*report.charge[0], *report.charge[1])
    strength = Chart("Strength", "fight left in its ships, by cost, after each round", report.strength, 100, "%")
    charge = Chart("Capacitor charge", "most shield points held in each round", report.charge, fullest, "")
    return [strength, charge] if fullest else [strength]


def rolls_table(report: AfterAction) -> Table:
    rows: list[tuple[Span | str, ...]] = []
    for side, made in enumerate(report.attack_rolls):
        hits = (str(made.rolls), str(made.hits), f"{made.expected_hits:.1f}")
        rows.append((side_name(report.state, side), *hits, str(made.amazing), f"{made.expected_amazing:.1f}"))
    columns = ("Side", "Rolls", "Hits", "Expected", "Amazing", "Expected")
    note = "Against the exact odds of each, whatever hung on it. A squadron rolls once for all."
    return Table("Attack rolls", columns, rows, note=note)


def objective_tables(report: AfterAction) -> list[Table]:
    state = report.state
    unmet = Span("not met", Tone.BAD) if state.outcome else Span("not yet")
    rows: list[tuple[Span | str, ...]] = [
        (side_name(state, each.side), words, Span("met", Tone.GOOD) if met else unmet)
        for each, words, met in optional_results(state)
    ]
    return [Table("Optional objectives", ("Side", "Objective", "Result"), rows, 2)] if rows else []


def ship_tables(report: AfterAction) -> list[Table]:
    columns = ("Ship", "Fate", "Fight left", "Hits", "Dealt")
    return [
        Table(f"Ships of {name}", columns, [_ship_row(fate) for fate in report.fates if fate.ship.side == side], 2)
        for side, name in enumerate(report.state.terms.sides)
    ]


def officer_tables(report: AfterAction) -> list[Table]:
    tables = []
    for side, name in enumerate(report.state.terms.sides):
        ships = [fate.ship for fate in report.fates if fate.ship.side == side]
        if rows := [_officer_row(record, ship) for ship in ships for record in ship.crew.officers]:
            tables.append(Table(f"Officers of {name}", ("Officer", "Fate", "Skill"), rows, 2))
    return tables


def _officer_row(record: OfficerRecord, ship: Ship) -> tuple[Span | str, ...]:
    officer, (fate, tone) = record.officer, fate_of(record, ship)
    if any(record.injuries) and record.alive:
        fate += f" ({injuries_of(record.injuries)})"
    return officer.name, Span(f"{officer.post} of {ship.label}: {fate}", tone), str(officer.skill)


def crew_tables(report: AfterAction) -> list[Table]:
    """Of the ships that lost people. A squadron's are not counted."""
    tables = []
    for side, name in enumerate(report.state.terms.sides):
        bereaved = [fate for fate in report.fates if fate.ship.side == side and _lost_people(fate)]
        if rows := [_crew_row(fate.ship, fate.began) for fate in bereaved]:
            tables.append(Table(f"Casualties of {name}", ("Ship", "Aboard", "Hurt", "Dead", "Escaped"), rows))
    return tables


def _lost_people(fate: Fate) -> bool:
    ship, began = fate.ship, fate.began
    return ship.crew_hurt > began.crew_hurt or ship.crew_dead > began.crew_dead or ship.crew.saved is not None


def _wounded_officers(ship: Ship) -> int:
    return sum(each.fitness is Fitness.WOUNDED for each in ship.crew.officers)


def _crew_row(ship: Ship, began: Ship) -> tuple[Span | str, ...]:
    """Officers, troops and passengers included. Of a destroyed ship, all who did not escape are dead."""
    name, officers, saved = Span(ship.label, SIDE_TONES[ship.side]), ship.crew.officers, ship.crew.saved
    aboard = ship.others_aboard - began.crew_dead + len(officers)
    if saved is not None:
        return name, str(aboard), "", str(aboard - saved), str(saved)
    hurt = max(0, ship.crew_hurt - began.crew_hurt) + max(0, _wounded_officers(ship) - _wounded_officers(began))
    dead = ship.crew_dead - began.crew_dead + sum(not each.alive for each in officers)
    return name, str(aboard), str(hurt), str(dead), ""


def tables_of(report: AfterAction) -> list[list[Table]]:
    """In groups that may stand abreast."""
    return [
        objective_tables(report),
        [rolls_table(report)],
        ship_tables(report),
        officer_tables(report),
        crew_tables(report),
        weapon_tables(report),
    ]


def weapon_tables(report: AfterAction) -> list[Table]:
    columns = ("Weapon", "Hits", "Rate", "Shielded", "Dealt")
    note = "Shielded is points that enemy capacitors took. Dealt is the enemy's lost fight, in hull points."
    tables = [
        Table(f"Weapons of {name}", columns, [_weapon_row(*each) for each in report.weapons[side].items()])
        for side, name in enumerate(report.state.terms.sides)
        if report.weapons[side]
    ]
    return [*tables[:-1], tables[-1]._replace(note=note)] if tables else []


def _ship_row(fate: Fate) -> tuple[Span | str, ...]:
    ship, name = fate.ship, Span(fate.ship.label, SIDE_TONES[fate.ship.side])
    if ship.status in _STILL_THERE:
        troubles = [] if ship.trouble is Trouble.NONE else [ship.trouble.value]
        if ship.crew.fleeing:
            troubles.append("fleeing")
        losses = [f"{ship.damage.craft_lost} lost"] if ship.damage.craft_lost else []
        said = ", ".join([*(troubles or [_STILL_THERE[ship.status]]), *losses])
        end = Span(said, Tone.WARNING if troubles else Tone.TEXT)
    else:
        tone = Tone.WARNING if ship.status is Status.WITHDRAWN else Tone.BAD
        said = f"{fate_name(ship.status)} in round {ship.damage.beaten_in}"
        end = Span(f"{said}: {fate.cause}" if fate.cause else said, tone)
    return (
        name,
        end,
        percent(fate.fight_left * ship.craft / max(1, ship.craft + ship.damage.craft_lost)),
        _hits(fate.tally),
        _dealt(fate.tally, 0),
    )


def last_loss(report: AfterAction) -> str:
    """The loser's dearest loss of the last round. A verdict that names an objective does not say what happened."""
    state = report.state
    if state.outcome is None or state.outcome.objective is None:
        return ""
    fallen = [
        fate
        for fate in report.fates
        if fate.ship.side != state.outcome.winner
        and fate.ship.status in BEATEN
        and fate.cause
        and fate.ship.damage.beaten_in == state.round
    ]
    if not fallen:
        return ""
    last = max(fallen, key=lambda fate: fate.ship.design.cost)
    return f"{last.ship.name} {fate_name(last.ship.status)}: {last.cause}."


def _weapon_row(name: str, tally: WeaponTally) -> tuple[Span | str, ...]:
    rate = percent(tally.hits / tally.shots) if tally.shots else ""
    return name, _hits(tally), rate, str(tally.shield_points), _dealt(tally, 1)


def _dealt(tally: WeaponTally, places: int) -> str:
    """Harm that was done is never rounded to none."""
    if tally.damage > _ROUNDING and not round(tally.damage, places):
        return f"<{10**-places:g}"
    return f"{tally.damage:.{places}f}"


def _hits(tally: WeaponTally) -> str:
    return f"{tally.hits} of {tally.shots}" if tally.shots else ""


def withheld_markdown(state: State, why: str) -> str:
    """In place of a report that would give secrets away."""
    return markdown.document(
        markdown.heading(f"After-action report: {state.terms.name}"),
        markdown.escaped(f"{standing(state)}."),
        markdown.escaped(f"{why} The report would give its secrets away, so it is held back."),
    )


def as_markdown(report: AfterAction, commanders: Sequence[str]) -> str:
    state = report.state
    terms, outcome = state.terms, state.outcome
    sides = [
        f"{terms.sides[side]}: {commanders[side]}" + (f", score {outcome.scores[side]:.0f}" if outcome else "")
        for side in SIDES
    ]
    blocks = [
        markdown.heading(f"After-action report: {terms.name}"),
        markdown.escaped(f"{standing(state)}."),
        markdown.bullets([*sides, f"Damage model: {terms.damage}"]),
    ]
    for chart in charts_of(report):
        drawn = [str(each) for side in SIDES for each in (terms.sides[side], *chart.drawn(side, _MARKDOWN_CHART))]
        figures = [
            (number or "start", *(f"{value:.0f}{chart.unit}" for value in values))
            for number, values in enumerate(zip(*chart.values, strict=True))
        ]
        blocks += [
            markdown.heading(chart.title, 2),
            markdown.escaped(f"{chart.note.capitalize()}."),
            markdown.drawing(drawn),
            markdown.table(("Round", *terms.sides), figures),
        ]
    for table in chain(*tables_of(report)):
        rows = [[each if isinstance(each, str) else each.text for each in row] for row in table.rows]
        blocks += [markdown.heading(table.title, 2), markdown.table(table.columns, rows), markdown.escaped(table.note)]
    return markdown.document(*blocks)

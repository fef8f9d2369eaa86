"""What a player reads between battles: the story, each debrief, and the service records."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from tactical.campaign.aftermath.debrief import SECTIONS
from tactical.campaign.battles import title_of
from tactical.campaign.designs import class_name
from tactical.campaign.fleet import Entry, NamedOfficer, NamedShip
from tactical.campaign.run import Fought, Run
from tactical.report.naming import series
from tactical.report.wording import counted
from tactical.ui.campaign.cards import fleet_rows, post_of
from tactical.ui.look.text import Command, Hint, centred, heading, paragraphs, row, wrapped
from tactical.ui.widgets.page import Page, Writer

_PROSE = 72
_RESULTS = {
    "won": ("SUCCESS", "first_counter"),
    "lost": ("FAILURE", "second_counter"),
    "withdrew": ("WITHDRAWN", "current"),
}


class Reading(Page):
    """A page that leads on to something."""

    WIDEST = 100

    def __init__(self, title: str, writer: Writer, leads_to: str, then: Callable[[], object]) -> None:
        super().__init__(title, [writer], opened_by="back")
        self._leads_to, self._then = leads_to, then

    def hints(self) -> list[Hint]:
        return [Hint("↑↓", "scroll", "up down"), Hint("Enter", self._leads_to, "accept")]

    def obey(self, command: Command) -> None:
        if command.name in ("accept", "back", "quit"):
            self._then()
            self.dismiss()
        else:
            super().obey(command)


def prose(text: str, width: int) -> list[Text]:
    return paragraphs(text.splitlines(), width)


def _in_a_column(rows: Sequence[Text], width: int) -> list[Text]:
    return [row(" " * max(0, (width - _PROSE) // 2), each) for each in rows]


def opening(run: Run, width: int) -> list[Text]:
    campaign = run.campaign
    terms = (
        f"{counted(len(campaign.stages), 'battle')} lie ahead, and you choose your route. A failed mission costs one "
        f"of your {run.chances:g} chances. Damage lasts, crews learn, and a ship that is lost stays lost: "
        "withdrawing, from the battle's menu, keeps ships, and costs half a chance."
    )
    rows = [row(), *prose(campaign.story, _PROSE), row(), *wrapped((terms, "dim"), _PROSE), row()]
    return _in_a_column([*rows, *fleet_rows(run, _PROSE + 4)], width)


def debrief(fought: Fought, width: int) -> list[Text]:
    word, style = _RESULTS[fought.result]
    told = f"{title_of(fought.sortie.mission)}, after {counted(fought.rounds, 'round')}"
    rows = [
        centred(row((f"  {' '.join(word)}  ", style)), width),
        *(centred(each, width) for each in wrapped((told, "dim"), width)),
    ]
    for section in SECTIONS:
        if news := [each for each in fought.news if each.section == section]:
            rows += [row(), heading(section, "", width)]
            rows += [line for each in news for line in wrapped((each.words, each.tone), width, indent=2)]
    return rows


def ending(run: Run, width: int) -> list[Text]:
    campaign = run.campaign
    word, style = ("THE CAMPAIGN IS WON", "first_counter") if run.won else ("THE CAMPAIGN IS LOST", "second_counter")
    wins = sum(each.result == "won" for each in run.history)
    kills = sum(len(ship.kills) for ship in (*run.ships, *run.lost_ships))
    finished = counted(kills, "enemy ship")
    tally = f"{wins} of {counted(run.fought, 'battle')} won at the {run.level} level, and {finished} finished."
    story = prose(campaign.victory if run.won else campaign.defeat, _PROSE)
    rows = [row(), centred(row((f"  {word}  ", style)), _PROSE), row(), *story, row(), *wrapped((tally, "dim"), _PROSE)]
    return _in_a_column(rows, width) + service_records(run, width)


def records_page(run: Run) -> Page:
    return Page("Service records", [partial(service_records, run)], opened_by="study")


def service_records(run: Run, width: int) -> list[Text]:
    """The longest serving first."""
    ships = [(ship, ship.grade) for ship in run.ships]
    ships += [(ship, "held by the enemy" if ship.captive else "gone") for ship in run.lost_ships]
    ships.sort(key=lambda each: -each[0].battles)
    rows = [line for ship, standing in ships for line in _ship_record(ship, standing, width)]
    for title, officers in (("Officers", run.officers), ("Roll of honour", run.lost_officers)):
        if officers:
            rows += [row(), heading(title, "", width)]
            rows += [line for officer in officers for line in _officer_record(officer, width)]
    rival, ship = run.campaign.rival, run.rival
    rows += [row(), heading(f"The rival: {rival.commander}", f"{ship.name}, {class_name(ship.design)}", width)]
    meetings = counted(sum(each.sortie.mission.rival for each in run.history), "time")
    scars = f"Its crew is {ship.grade}, and it has {counted(len(ship.scars.wrecked), 'wrecked compartment')}."
    return rows + wrapped(f"{rival.about} You have met {meetings}. {scars}".strip(), width)


def _entries(record: Sequence[Entry], width: int) -> list[Text]:
    return [
        line
        for battle, words in record
        for line in wrapped(row((f"{battle or '':>3}  ", "dim"), words), width, indent=5)
    ]


def _ship_record(ship: NamedShip, standing: str, width: int) -> list[Text]:
    tally = f"{counted(ship.battles, 'battle')}, {counted(ship.hits, 'hit')}"
    tally += f". Finished {series(ship.kills)}." if ship.kills else "."
    rows = [row(), heading(ship.name, f"{class_name(ship.design)}, {standing}", width)]
    rows += wrapped((ship.about, "dim"), width) if ship.about else []
    return [*rows, *wrapped((tally, "strong"), width), *_entries(ship.record, width)]


def _officer_record(officer: NamedOfficer, width: int) -> list[Text]:
    served = f", {counted(officer.battles, 'battle')}" + (f", {officer.ship}" if officer.ship else "")
    return [
        *wrapped(row((officer.name, "strong"), " ", post_of(officer), (served, "dim")), width),
        *_entries(officer.record, width),
    ]


_HELP = {
    "The route": (
        "Each column of the chart is one battle, and you take one mission from it. From there you can reach the same "
        "row of the next column, or a row beside it. Look ahead: every mission of the sector is already fixed. The "
        "number under a place is its pay, and the better paid of two like missions has the stronger enemy."
    ),
    "Chances": "A failed mission costs one, and the run goes on until none is left. The finale must be won.",
    "What lasts": (
        "Wrecked compartments, the dead, spent heavy warheads and wounded officers. All else is made good. A ship that "
        "sits out a battle is repaired for nothing. One that struck comes back if you won. If not, the next capture "
        "is of that ship."
    ),
    "Withdrawing": (
        "When a battle is lost, withdraw the fleet from the battle's menu. The ships that get away are still yours, "
        "and you are paid for each. If at least half of them do, it costs only half a chance."
    ),
    "Experience": (
        "A crew gains 1 for a battle, 1 more for a success and 1 more for finishing an enemy. It loses its share of "
        "that with its dead. Each grade rolls 2 better than the last."
    ),
    "The enemy": (
        "It grows by the calendar, whatever you do. The rival always gets away until the finale, but what you wreck "
        "aboard it stays wrecked. Each raid weakens the finale, too."
    ),
}


def help_page() -> Page:
    def write(width: int) -> list[Text]:
        return [line for title, words in _HELP.items() for line in (heading(title, "", width), *wrapped(words, width))]

    return Page("The campaign", [write], opened_by="help")

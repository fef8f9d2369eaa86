"""The summary of a batch of battles, as tables for a terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from tactical.files.words import printable
from tactical.report.wording import counted, percent

_SIDE_STYLES = ("cyan", "dark_orange")
_BAR, _MOST_BARS = 40, 20


def batch_report(title: str, players: Sequence[str], summary: dict[str, Any]) -> Group:
    styles = dict(zip(summary["wins"], _SIDE_STYLES, strict=True))
    heading = Text(printable(f"{title}: {counted(summary['battles'], 'battle')} from seed {summary['seed']}"), "bold")
    weapons = ("", _weapons(summary, styles)) if summary["weapons"] else ()
    first_side = printable(next(iter(styles)))
    forecast = Text(f"The forecast gave {first_side} {summary['forecast']:.0%} between captains.", "dim")
    wins = _wins(summary, players, styles)
    return Group(heading, "", wins, forecast, "", _lengths(summary), "", _ships(summary, styles), *weapons)


def _table(name: str, figures: Iterable[str]) -> Table:
    columns = (Column(figure, justify="right", no_wrap=True) for figure in figures)
    return Table(Column(name, overflow="fold"), *columns, box=None, pad_edge=False)


def _wins(summary: dict[str, Any], players: Sequence[str], styles: dict[str, str]) -> Table:
    table = _table("Winner", ("Battles", "Rate", "95% interval"))
    rows = [
        (Text(printable(f"{side} ({bot})"), styles[side]), wins, summary["win_rates"][side])
        for (side, wins), bot in zip(summary["wins"].items(), players, strict=True)
    ]
    for name, count, rate in (*rows, (Text("Draw"), summary["draws"], summary["draw_rate"])):
        table.add_row(name, str(count), percent(rate["rate"]), f"{percent(rate['low'])} to {percent(rate['high'])}")
    return table


def _lengths(summary: dict[str, Any]) -> Text:
    rounds, lengths = summary["rounds"], {each["rounds"]: each["battles"] for each in summary["histogram"]}
    shortest, longest = min(lengths), max(lengths)
    span = ceil((longest - shortest + 1) / _MOST_BARS)
    bars: Counter[int] = Counter()
    for length, battles in lengths.items():
        bars[length - (length - shortest) % span] += battles
    text = Text.assemble(("Rounds", "bold"), f"  median {rounds['median']:g}, 90th percentile {rounds['p90']:g}\n")
    for first in range(shortest, longest + 1, span):
        label = f"{first}-{first + span - 1}" if span > 1 else first
        bar = "■" * ceil(_BAR * bars[first] / max(bars.values()))
        text.append(f"{label:>6}  {bar} {bars[first]}\n" if bar else f"{label:>6}\n")
    return text.append(f"{summary['by_objective']} ended on an objective, and {summary['timeouts']} at the round limit")


def _ships(summary: dict[str, Any], styles: dict[str, str]) -> Table:
    fates = ("withdrawn", "struck", "captured", "destroyed")
    table = _table("Ship", ("Survives", *(fate.capitalize() for fate in fates)))
    for ship in summary["ships"]:
        name = f"{','.join(ship['ids'])} {ship['name']}".lstrip()
        if ship["craft"] > 1:
            name += f" ×{ship['craft']}"
        shares = (ship["fates"][fate] / (ship["craft"] * summary["battles"]) for fate in fates)
        cells = (percent(share) if share else "-" for share in shares)
        table.add_row(Text(printable(name), styles[ship["side"]]), percent(ship["survival"]), *cells)
    return table


def _weapons(summary: dict[str, Any], styles: dict[str, str]) -> Table:
    table, side = _table("Weapon", ("Share of damage", "Shots a battle", "Hits", "Into shields")), None
    for weapon in summary["weapons"]:
        if weapon["side"] != side:
            side = weapon["side"]
            table.add_row(Text(printable(side), styles[side]))
        shots, soaked = (weapon[figure] / summary["battles"] for figure in ("shots", "shield_points"))
        table.add_row(
            Text(printable(f"  {weapon['name']}")),
            percent(weapon["share"]),
            f"{shots:.1f}" if shots else "-",
            percent(weapon["hits"] / weapon["shots"]) if shots else "-",
            f"{soaked:.1f}" if soaked else "-",
        )
    return table

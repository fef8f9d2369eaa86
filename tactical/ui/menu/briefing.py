"""What a player is told of a battle before it begins."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from tactical.battle.setup import SIDES, Deployment, Setup
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import describe
from tactical.report.triggers import foretold
from tactical.ui.look.text import heading, paragraphs, row, spread
from tactical.ui.menu.sketch import sketch


def briefing(setup: Setup, note: str, odds: Sequence[Text], width: int, height: int) -> list[Text]:
    """With too little room, the hulls go unnamed, and then the story untold. The map takes any that is left."""
    to_come = foretold(view_for(State.opening(setup), None)) if setup.triggers else []
    for story, hulls in ((True, True), (True, False), (False, False)):
        rows = [heading(setup.terms.name, note, width)]
        if story:
            rows += paragraphs([setup.terms.briefing, ""], width)
        for side in SIDES:
            rows += paragraphs([_fleet(setup, side, hulls), *_aims(setup, side)], width)
        rows += paragraphs([(f"{each}.", "dim") for each in to_come], width)
        rows += [row(), *odds]
        if len(rows) <= height:
            break
    chart = sketch(setup, width, height - len(rows) - 1)
    return [*rows, row(), *chart] if chart else rows


def odds_bar(sides: Sequence[str], shares: Sequence[float], width: int) -> list[Text]:
    """Each side's share from its own end, with any draws between."""
    first, second = (round(share * width) for share in shares)
    second = min(second, width - first)
    tones = [tone.value for tone in SIDE_TONES]
    return [
        spread((f"{sides[0]} {shares[0]:.0%}", tones[0]), (f"{shares[1]:.0%} {sides[1]}", tones[1]), width),
        row(("█" * first, tones[0]), ("·" * (width - first - second), "dim"), ("▒" * second, tones[1])),
    ]


def _fleet(setup: Setup, side: int, hulls: bool) -> Text:
    counts: Counter[str] = Counter()
    for ship in setup.ships:
        if ship.side == side and not ship.carrier:
            design = setup.designs[ship.design]
            kind = f"{design.name} {design.hull.name.lower()}" if hulls else design.name
            counts[f"damaged {kind}" if _looks_damaged(ship, setup) else kind] += ship.craft
    plural = "s" if hulls else ""
    ships = (f"{count} {kind}{plural}" if count > 1 else kind for kind, count in counts.items())
    return row((f"{setup.terms.sides[side]}: ", SIDE_TONES[side].value), (", ".join(ships), "dim"))


def _looks_damaged(ship: Deployment, setup: Setup) -> bool:
    """Either side may be reading, so under the sensor rules only what shows from outside counts."""
    for scars in (each for each in ship.scars if each.damage == setup.terms.damage):
        inside = scars.degraded or scars.knocked_out or scars.destroyed or any(scars.boxes)
        return bool(scars.wrecked or scars.breached or scars.trouble or (inside and not setup.terms.sensors))
    return False


def _aims(setup: Setup, side: int) -> list[Text]:
    names = {ship.id: ship.name for ship in setup.ships}
    terms, tone = setup.terms, SIDE_TONES[side].value
    own = [(each, describe(each, names, terms.chart)) for each in terms.objectives if each.side == side]
    aims = [words for each, words in own if not each.optional]
    if terms.winner_at_limit == side:
        aims.append(f"deny the enemy a win for {terms.round_limit} rounds")
    rows = [row(("◆ ", tone), "or " if number else "", words) for number, words in enumerate(aims)]
    return rows + [row(("◇ ", tone), ("optional: ", "dim"), words) for each, words in own if each.optional]

"""Plans side by side, with what each deals and takes, and the same figures for the plot in hand."""

from collections.abc import Sequence

from rich.text import Text

from tactical.ai.advice.harm import Harm
from tactical.ai.advice.outlook import Spread
from tactical.ai.advice.plans import Adviser, Intent, Plan, trailing
from tactical.battle.orders import Move
from tactical.battle.state import State
from tactical.report.naming import called
from tactical.rules.moves import hold_course
from tactical.ui.look.text import cell, clickable, row, selectable

_NAMES = {
    Intent.ATTACK: "Attack",
    Intent.SWITCH: "Switch",
    Intent.SNIPE: "Careful shot",
    Intent.LINE_UP: "Line up",
    Intent.COOL_OFF: "Cool off",
    Intent.EVADE: "Evade",
}
_WORTH_SHOWING = 0.005


def harm_cell(harm: Harm) -> str:
    """Such as `12%`, `(40)` for shield points alone, or `3%(40)`."""
    hull, soaked = f"{harm.hull:.0%}", f"({harm.shield:.0f})"
    if round(harm.shield) == 0:
        return hull
    return hull + soaked if harm.hull >= _WORTH_SHOWING else soaked


def spread_cell(spread: Spread) -> str:
    """Of the harm past the shield if there may be any, and else of shield points. Empty if there is no spread."""
    least, most = (round(100 * each.hull) for each in (spread.least, spread.most))
    if most > least:
        return f"{least}-{most}%"
    least, most = (round(each.shield) for each in (spread.least, spread.most))
    return f"({least}-{most})" if most > least else ""


def errand_words(view: State, reason: str) -> str:
    """An errand's reason ends in a ship's mark, if it concerns one."""
    *words, last = reason.split()
    return " ".join([*words, called(view, last).text if last in view.ships else last])


def plan_name(adviser: Adviser, plan: Plan, room: int) -> str:
    """The fullest that fits."""
    view = adviser.view
    exchange = adviser.outlook.of_move(plan.move)
    target = exchange.target
    match plan.intent:
        case Intent.ERRAND:
            assert adviser.helmsman.errand is not None
            reason = adviser.helmsman.errand.reason
            words = errand_words(view, reason)
            unnamed = reason if words == reason else reason.rpartition(" ")[0]
            names = [words, reason, unnamed, "objective"]
        case Intent.KEEP:
            kept = trailing(view, adviser.ship)[0]
            names = [f"keep the {kept}", f"keep {kept}", f"keep {kept[:3]}"]
        case Intent.CLOSE_IN:
            names = [f"close to range {adviser.range_after(plan.move)}", f"close to {adviser.range_after(plan.move)}"]
        case Intent.HANG_BACK:
            names = [f"hang back at {adviser.range_after(plan.move)}", "hang back"]
        case Intent.ATTACK | Intent.SWITCH if target:
            names = [f"attack {called(view, target).text}", f"hit {called(view, target).text}", _NAMES[plan.intent]]
        case Intent.SNIPE if target:
            names = [f"careful shot at {called(view, target).text}", _NAMES[plan.intent], "snipe"]
        case Intent.EVADE if exchange.missiles < adviser.outlook.of_move(hold_course(adviser.ship)).missiles:
            names = ["run from the missiles", "put off missiles", "buy time"]
        case Intent.EVADE if plan.move.check != "jink" and exchange.take.likely.worth < _WORTH_SHOWING:
            names = ["stay out of harm", "stay clear"]
        case Intent.LINE_UP:
            names = ["line up for next round", _NAMES[plan.intent]]
        case _:
            names = [_NAMES[plan.intent]]
    name = next((each for each in names if len(each) <= room), names[-1])
    return name[0].upper() + name[1:]


def plan_table(adviser: Adviser, plans: Sequence[Plan], move: Move, own_name: str, width: int) -> list[Text]:
    """The plot in hand gets a row of its own if it is none of the plans."""
    moves = [plan.move for plan in plans]
    if move not in moves:
        moves.append(move)
    exchanges = [adviser.outlook.of_move(each) for each in moves]
    chosen = adviser.outlook.of_move(move)
    deals, takes = ([harm_cell(getattr(each, side).likely) for each in exchanges] for side in ("deal", "take"))
    spreads = spread_cell(chosen.deal), spread_cell(chosen.take)
    deal_width, take_width = (
        1 + max(4, len(spread), *map(len, cells)) for spread, cells in zip(spreads, (deals, takes), strict=True)
    )
    room = width - 1 - deal_width - take_width

    def figures(deal: str, take: str, styles: tuple[str, str]) -> Text:
        return row(cell((deal, styles[0]), deal_width, right=True), cell((take, styles[1]), take_width, right=True))

    title = clickable(cell(("PLANS" if plans else "", "strong"), room + 1), "help", "plans")
    rows = [row(title, clickable(figures("deal", "take", ("dim", "dim")), "help", "deal"))]
    for number, each in enumerate(moves):
        name = plan_name(adviser, plans[number], room) if number < len(plans) else own_name
        text = selectable(
            row(cell(name, room), figures(deals[number], takes[number], ("good", "warning"))), each == move, width
        )
        rows.append(clickable(text, "plan", str(number)) if number < len(plans) else text)
    if any(spreads):
        name = next((each for each in ("as enemies move", "as they move") if len(each) <= room), "may be")
        rows.append(clickable(row(" ", cell((name, "dim"), room), figures(*spreads, ("dim", "dim"))), "help", "deal"))
    shielded = any("(" in each for each in (*deals, *takes, *spreads))
    meaning = "% of a ship (shield points)" if shielded else "% of what beats a ship"
    return [*rows, clickable(cell((meaning, "dim"), width, right=True), "help", "deal")]

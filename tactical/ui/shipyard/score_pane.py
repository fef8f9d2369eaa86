"""A trial's score, drawn."""

from rich.text import Text

from tactical.lab.reasons import how_it_ended, why_it_lost
from tactical.report.wording import counted
from tactical.ui.look.text import heading, row, wrapped
from tactical.ui.shipyard.drafting.duel import Score

_MOST_REASONS = 4


def score_rows(score: Score, width: int, height: int) -> list[Text]:
    rows = _figures(score, width)
    return rows + _reasons(score, width, height - len(rows)) if score.results["lost"] else rows


def _reasons(score: Score, width: int, height: int) -> list[Text]:
    """The weightiest, and then as many more as there is room for."""
    first, *others = why_it_lost(score.ours, score.theirs)[:_MOST_REASONS]
    rows = [row(), heading("Why it lost", counted(score.results["lost"], "duel"), width), *_item(first, width)]
    for more in (
        *(_item(each, width) for each in others),
        wrapped((how_it_ended(score.ours, score.theirs), "dim"), width),
    ):
        if len(rows) + len(more) <= height:
            rows += more
    return rows


def _item(words: str, width: int) -> list[Text]:
    first, *rest = wrapped(words, width - 2)
    return [row(("· ", "dim"), first), *(row("  ", each) for each in rest)]


def _figures(score: Score, width: int) -> list[Text]:
    low, high = score.interval
    won, drawn, lost = (score.results[each] for each in ("won", "drawn", "lost"))
    ends = [round(width * count / score.fought) for count in (won, won + drawn)]
    first, last = int(low * (width - 1)), max(round(high * (width - 1)), int(low * (width - 1)) + 1)
    verdict = (
        "Yours is the stronger." if low > 0.5 else "Theirs is the stronger." if high < 0.5 else "Too close to call."
    )
    late = f" {score.timeouts} ran out the clock." if score.timeouts else ""
    return [
        row((f"Won {won}", "first_side"), (f"   drawn {drawn}   ", "dim"), (f"lost {lost}", "second_side")),
        row(
            ("█" * ends[0], "first_side"),
            ("·" * (ends[1] - ends[0]), "dim"),
            ("░" * (width - ends[1]), "second_side"),
        ),
        row(" " * first, "├" + "─" * (last - first - 1) + "┤"),
        *wrapped(row((f"You score {score.share:.0%}. ", "strong"), verdict), width),
        *wrapped((f"With 95% confidence, {low:.0%} to {high:.0%}.", "dim"), width),
        *wrapped((f"The median duel took {counted(score.median_rounds, 'round')}.{late}", "dim"), width),
    ]

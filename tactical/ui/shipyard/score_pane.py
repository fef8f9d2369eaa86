"""A trial's score, drawn."""

from rich.text import Text

from tactical.report.wording import counted
from tactical.ui.look.text import row, wrapped
from tactical.ui.shipyard.drafting.duel import Score


def score_rows(score: Score, width: int) -> list[Text]:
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
        row(),
        *wrapped(row((f"You score {score.share:.0%}. ", "strong"), verdict), width),
        row(),
        *wrapped(f"With 95% confidence, the true figure is {low:.0%} to {high:.0%}. A draw counts half.", width),
        row(),
        *wrapped((f"The median duel took {counted(score.median_rounds, 'round')}.{late}", "dim"), width),
    ]

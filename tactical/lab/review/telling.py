"""A review as lines of text, and as JSON."""

from typing import Any

from tactical.battle.setup import enemy_of
from tactical.lab.review.findings import Cause, Review, TurningPoint
from tactical.report.charts import chance_by_round
from tactical.report.lines import SIDE_TONES, Line, Span, Tone, line

NO_TURNING_POINT = "No one roll or order stands out."


def chances_of(review: Review, side: int) -> list[float]:
    return [1 - chance if side else chance for chance in review.win_chance]


def chart(review: Review, side: int, size: tuple[int, int]) -> list[Line]:
    tones = (SIDE_TONES[side], SIDE_TONES[enemy_of(side)])
    return chance_by_round(chances_of(review, side), tones, [each.round for each in review.turning_points], size)


def split(review: Review, side: int) -> list[Line]:
    """How a side's chance got from its start to its end, in whole points that add up."""
    ours, theirs, chances = review.sides[side], review.sides[enemy_of(side)], chances_of(review, side)
    start, end, luck, edge = (_points(each) for each in (chances[0], chances[-1], ours.luck, ours.edge_luck))
    lost, gained = _points(ours.given_away), _points(theirs.given_away)
    orders = f" ({ours.name} gave away {lost}, {theirs.name} {gained})"
    return [
        line(f"From {start}% to {end}%:"),
        line("luck ", _signed(luck), Span(f" (the edge {edge:+})", Tone.DIM)),
        line("decisions ", _signed(gained - lost), Span(orders, Tone.DIM)),
        line(Span(f"unexplained {end - start - luck - gained + lost:+}", Tone.DIM)),
    ]


def swing(point: TurningPoint, side: int) -> Line:
    """Such as `mistake -14`, as it was for a side."""
    ours = point.side == side
    label = "luck" if point.cause is not Cause.DECISION else "mistake" if ours else "their error"
    return line(f"{label} ", _signed(_points(-point.cost if ours else point.cost)))


def caveat(review: Review) -> str:
    if review.judged == review.orders:
        return ""
    return f"It judged {review.judged} of {review.orders} orders, those of the decisive rounds first."


def _points(chance: float) -> int:
    return round(100 * chance)


def _signed(points: int) -> Span:
    return Span(f"{points:+}", Tone.GOOD if points > 0 else Tone.BAD if points < 0 else Tone.TEXT)


def as_json(review: Review) -> dict[str, Any]:
    return {
        "win_chance": [_rounded(each) for each in review.win_chance],
        "sides": [
            {
                "name": side.name,
                "luck": _rounded(side.luck),
                "edge_luck": _rounded(side.edge_luck),
                "given_away": _rounded(side.given_away),
            }
            for side in review.sides
        ],
        "turning_points": [
            {
                "round": point.round,
                "cause": point.cause.value,
                "against": review.sides[point.side].name,
                "cost": _rounded(point.cost),
                "text": point.says,
                "better": point.better.says if point.better else None,
            }
            for point in review.turning_points
        ],
        "orders": review.orders,
        "judged": review.judged,
    }


def _rounded(chance: float) -> float:
    return round(chance, 4) or 0.0  # never -0.0

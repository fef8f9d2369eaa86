"""The review as the page shows it. Places on its chart are percentages, across and down."""

from typing import NamedTuple

from tactical.lab.review import Review, telling
from tactical.report.lines import Line
from tactical.ui.web_page.steps import Steps

_MOST_LABELS = 12


class Point(NamedTuple):
    round: int
    x: float
    y: float


class Turn(NamedTuple):
    point: Point
    step: int
    swing: Line
    says: str
    better: str


class ReviewChart(NamedTuple):
    points: list[Point]
    labelled: list[Point]
    split: list[Line]
    turns: list[Turn]
    notes: list[str]


def review_chart(review: Review, side: int, steps: Steps) -> ReviewChart:
    """With that side's chances upward, and its gains as plus."""
    chances = telling.chances_of(review, side)
    last = max(1, len(chances) - 1)
    points = [Point(n, round(100 * n / last, 2), round(100 * (1 - chance), 1)) for n, chance in enumerate(chances)]
    turns = [
        Turn(
            points[min(each.round, len(points) - 1)],
            steps.following(each.position),
            telling.swing(each, side),
            each.says,
            each.better.says if each.better else "",
        )
        for each in review.turning_points
    ]
    notes = ["" if turns else telling.NO_TURNING_POINT, telling.caveat(review)]
    labelled = points[:: 1 + last // _MOST_LABELS]
    return ReviewChart(points, labelled, telling.split(review, side), turns, [note for note in notes if note])

"""The review's section of a page: its progress while it is worked out, and then what it found."""

from collections import deque
from collections.abc import Awaitable, Callable, Sequence

from rich.text import Text

from tactical.lab.review import Review, telling
from tactical.lab.review.background import ReviewFailed, review_in_background
from tactical.lab.review.reviewing import Progress
from tactical.saves.loading import Save
from tactical.ui.look.text import Command, Hint, cell, clickable, flowed, heading, row, selectable, told, wrapped
from tactical.ui.navigation import ResumeBattle
from tactical.ui.review.on_the_map import TurningPointScreen
from tactical.ui.review.turning_points import TurningPoints
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.page import Page

WorkOut = Callable[[Save, Progress], Awaitable[Review]]
KEYS = {"b": "on_the_map", "t": "retry"}
_BAR = 30
_LABEL = len("Round 10  their error +99 ")
_ROOMY = 30
"""From this many rows, the section has blank ones, and a better order starts its own."""
_latest: deque[tuple[Save, Review]] = deque(maxlen=1)
"""So that going from a result to its map or its replay, and back, does not start again."""


def finished_review(save: Save) -> Review | None:
    return next((review for each, review in _latest if each is save), None)


async def reviewed(save: Save, progress: Progress, work_out: WorkOut | None = None) -> Review:
    """Raises ReviewFailed."""
    if (review := finished_review(save)) is None:
        review = await (work_out or review_in_background)(save, progress)
        _latest.append((save, review))
    return review


class Reviewer:
    def __init__(
        self,
        page: Page,
        save: Save,
        sides: Sequence[int],
        may_retry: bool = True,
        work_out: WorkOut | None = None,
    ) -> None:
        """The `sides` are those that the reader commanded."""
        self._work_out = work_out
        self._page, self._save, self._may_retry = page, save, may_retry
        self._side = sides[0] if len(sides) == 1 else None
        self._progress, self._trouble = 0.0, ""
        self._points: TurningPoints | None = None

    def start(self) -> None:
        """The work ends with the page."""
        if review := finished_review(self._save):
            self._take(review)
        else:
            self._page.run_worker(self._work())

    async def _work(self) -> None:
        try:
            review = await reviewed(self._save, self._advance, self._work_out)
        except ReviewFailed as failure:
            self._trouble = str(failure)
        else:
            self._take(review)
        self._page.rewrite()

    def _advance(self, share: float) -> None:
        self._progress = share
        self._page.rewrite()

    def _take(self, review: Review) -> None:
        self._points = TurningPoints(self._save, review, self._side, self._may_retry)

    def obey(self, command: Command) -> bool:
        """Say whether the command was the review's."""
        page, points = self._page, self._points
        if points is None or not points.all:
            return False
        if command.name == "on_the_map":
            page.app.push_screen(TurningPointScreen(points), lambda _: page.rewrite())
        elif command.name == "retry" and (save := points.retried()):
            page.post_message(ResumeBattle(page, save))
        elif points.choose(command):
            page.rewrite()
        else:
            return False
        return True

    def rows(self, width: int, screen_height: int) -> list[Text]:
        if self._points is None:
            done = round(_BAR * self._progress)
            bar = row(("█" * done, "key"), ("░" * (_BAR - done), "dim"), f" {self._progress:.0%}")
            said = (self._trouble, "bad") if self._trouble else row("Weighing the dice and the orders  ", bar)
            return [heading("Review", "", width), *_indented(wrapped(said, width - 1))]
        review, side = self._points.review, self._side or 0
        height = 9 if screen_height >= _ROOMY else 5
        caveat, roomy = telling.caveat(review), screen_height >= _ROOMY
        return [
            heading("Review", f"chance of winning for {review.sides[side].name}", width),
            *_indented([told(each) for each in telling.chart(review, side, (width - 1, height))]),
            *_indented(flowed(map(told, telling.split(review, side)), width - 1)),
            *self._point_rows(self._points, side, width, roomy),
            *_indented(wrapped((caveat, "dim"), width - 1) if caveat else []),
        ]

    def _point_rows(self, points: TurningPoints, side: int, width: int, roomy: bool) -> list[Text]:
        if not points.all:
            return [row(" ", telling.NO_TURNING_POINT)]
        gap = [row()] if roomy else []
        rows = [*gap]
        for number, point in enumerate(points.all):
            label = cell(row(f"Round {point.round:<3} ", told(telling.swing(point, side))), _LABEL)
            better = (point.better.says if point.better else "", "dim")
            first, *rest = wrapped(row(label, point.says, "" if roomy else row(" ", better)), width - 1, _LABEL)
            if roomy and point.better:
                rest += [row(" " * _LABEL, each) for each in wrapped(better, width - 1 - _LABEL)]
            texts = [selectable(first, number == points.number, width), *_indented(rest)]
            rows += [clickable(each, "turning_point", number) for each in texts]
        show = Hint("b", "better order on the map" if points.chosen.better else "see it on the map", "on_the_map")
        return [*rows, *gap, keys_bar([show, *points.hints()], width)]


def _indented(rows: list[Text]) -> list[Text]:
    return [row(" ", each) for each in rows]

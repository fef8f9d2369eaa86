"""One review for a table's guests, so that opening it again and again costs the host nothing."""

import asyncio

from tactical.lab.review import Review
from tactical.lab.review.background import ReviewFailed, review_in_background
from tactical.lab.review.reviewing import Progress
from tactical.saves.loading import Save

_PROGRESS_SECONDS = 0.25


class SharedReview:
    def __init__(self) -> None:
        self._work: asyncio.Task[Review] | None = None
        self._share = 0.0

    async def work_out(self, save: Save, progress: Progress) -> Review:
        """It goes on if the asker leaves."""
        if self._work is None:
            self._work = asyncio.Task(review_in_background(save, self._advance))
        while not (await asyncio.wait([self._work], timeout=_PROGRESS_SECONDS))[0]:
            progress(self._share)
        try:
            return self._work.result()
        except ReviewFailed:  # its words might name the host's files
            raise ReviewFailed("The review could not be worked out.") from None

    def _advance(self, share: float) -> None:
        self._share = share

"""The review of a battle: who was winning, and whether dice or orders decided it."""

from tactical.lab.review.findings import Better, Cause, Review, SideReview, TurningPoint
from tactical.lab.review.reviewing import review

__all__ = ["Better", "Cause", "Review", "SideReview", "TurningPoint", "review"]

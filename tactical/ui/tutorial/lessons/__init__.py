"""The lessons, in order. Each has its scenario beside it, with ships of its own."""

from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Lesson
from tactical.ui.tutorial.lessons.arcs import Arcs
from tactical.ui.tutorial.lessons.edge import Edge
from tactical.ui.tutorial.lessons.missiles import Missiles
from tactical.ui.tutorial.lessons.moving import Moving
from tactical.ui.tutorial.lessons.power import Power
from tactical.ui.tutorial.lessons.shields import Shields
from tactical.ui.tutorial.lessons.tractors import Tractors

LESSONS: tuple[type[Lesson], ...] = (Moving, Arcs, Shields, Edge, Missiles, Power, Tractors)


def unmet_before(number: int) -> set[Feature]:
    """What a pupil who takes them in order has yet to see, as a lesson opens."""
    return {feature for lesson in LESSONS[number:] for feature in lesson.introduces}

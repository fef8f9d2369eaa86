"""The lessons, in order. Each has its scenario beside it, with ships of its own."""

from tactical.ui.tutorial.lesson import Lesson
from tactical.ui.tutorial.lessons.arcs import Arcs
from tactical.ui.tutorial.lessons.missiles import Missiles
from tactical.ui.tutorial.lessons.moving import Moving
from tactical.ui.tutorial.lessons.shields import Shields
from tactical.ui.tutorial.lessons.tractors import Tractors

LESSONS: tuple[type[Lesson], ...] = (Moving, Arcs, Shields, Missiles, Tractors)

"""A lesson's game: an ordinary battle, in which a script gives every order that is not the player's to give."""

from dataclasses import replace
from itertools import count

from tactical.ai import HUMAN
from tactical.battle import orders
from tactical.battle.decisions import Decision
from tactical.battle.events import MessageShown
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, JournalEntry, no_order_in
from tactical.play.games import Game
from tactical.play.seats import Seat
from tactical.saves.save_format import Header
from tactical.ui.tutorial.lesson import PUPIL, Lesson, among

_DID_NOTHING = (
    (orders.FireOrder(), "You held your fire."),
    (orders.LaunchOrder(), "You launched nothing."),
    (orders.DeployOrder(), "You deployed nothing."),
)


class Drill:
    """A lesson's script. It leaves the player only what the lesson asks, and stops once it is passed or spoiled."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    def is_over(self, state: State) -> bool:
        return self.lesson.passed or bool(self.lesson.spoiled(state))

    def order_for(self, state: State, decision: Decision) -> orders.Order | None:
        if decision.side == PUPIL and self.lesson.asks(state, decision):
            return None
        return self.lesson.scripted_order(state, decision) or no_order_in(state)

    def as_given(self, order: orders.Order) -> orders.Order:
        self.lesson.news = [said for nothing, said in _DID_NOTHING if order == nothing]
        self.lesson.note_order(order)
        return replace(order, review_power=self.lesson.reviews_power)

    def observe(self, entry: JournalEntry, state: State) -> None:
        """A trigger meets the goal that has its id, and the coach reads out its message."""
        lesson, events = self.lesson, [record.event for record in entry.records]
        lesson.observe(events, state)
        fired = {each.id for each in lesson.setup().triggers} - {each.id for each in state.triggers}
        lesson.met |= fired.intersection(lesson.goals)
        lesson.news += [each.message for each in among(events, MessageShown)]


def drill_game(lesson: Lesson, seed: int) -> Game:
    """It has no journal, and so leaves no save."""
    setup, drill = lesson.setup(), Drill(lesson)
    seed = next(each for each in count(seed) if _opens_as_it_must(lesson, setup, each))
    battle = Battle(State.opening(setup), SeededDice(seed))
    battle.subscribe(lambda entry: drill.observe(entry, battle.state))
    header = Header(players=(HUMAN, "cadet"), seed=seed, setup=setup)
    return Game(header, battle, [], journal=None, thinker=None, script=drill)


def _opens_as_it_must(lesson: Lesson, setup: Setup, seed: int) -> bool:
    """The seed is picked, and never a roll, so that all the odds on screen are true."""
    if lesson.opens_with_the_edge is None:
        return True
    trial = Battle(State.opening(setup), SeededDice(seed))
    trial.begin()
    return trial.state.edge == lesson.opens_with_the_edge


def pupils_seat(lesson: Lesson, seed: int) -> Seat:
    return Seat(drill_game(lesson, seed), (PUPIL,))

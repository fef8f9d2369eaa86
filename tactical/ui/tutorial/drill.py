"""A lesson's battle, in which the script gives every order that is not the player's to give."""

from dataclasses import replace
from itertools import count

from tactical.ai import HUMAN
from tactical.battle import orders
from tactical.battle.referee import Referee
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, JournalEntry, no_order_in
from tactical.play.games import Game
from tactical.play.seats import Seat
from tactical.saves.save_format import Header
from tactical.ui.tutorial.lesson import PUPIL, Lesson

_DID_NOTHING = (
    (orders.FireOrder(), "You held your fire."),
    (orders.LaunchOrder(), "You launched nothing."),
    (orders.DeployOrder(), "You deployed nothing."),
)


class Drill(Battle):
    """It waits only for the player, and has no more decisions once the lesson is passed or spoiled."""

    def __init__(self, lesson: Lesson, state: State, seed: int) -> None:
        super().__init__(state, SeededDice(seed))
        self.lesson = lesson
        self.subscribe(lambda entry: lesson.observe([record.event for record in entry.records], self.state))

    def begin(self) -> None:
        referee = Referee(self.state, self._dice)
        self.lesson.stage(referee)
        self._play_on(referee, None)
        self._follow_the_script()

    def submit(self, order: orders.Order) -> JournalEntry:
        self.lesson.news = [said for nothing, said in _DID_NOTHING if order == nothing]
        self.lesson.note_order(order)
        entry = super().submit(replace(order, review_power=self.lesson.reviews_power))
        self._follow_the_script()
        return entry

    def _follow_the_script(self) -> None:
        lesson, state = self.lesson, self.state
        while (decision := self.decision) and not (lesson.passed or lesson.spoiled(state)):
            if decision.side == PUPIL and lesson.asks(state, decision):
                return
            super().submit(lesson.scripted_order(state, decision) or no_order_in(state))
        self.decision = None


def drill_game(lesson: Lesson, seed: int) -> Game:
    """It has no journal, and so leaves no save."""
    setup = lesson.setup()
    seed = next(each for each in count(seed) if _opens_as_it_must(lesson, setup, each))
    header = Header(players=(HUMAN, "cadet"), seed=seed, setup=setup)
    return Game(header, Drill(lesson, State.opening(header.setup), seed), [], journal=None, thinker=None)


def _opens_as_it_must(lesson: Lesson, setup: Setup, seed: int) -> bool:
    """The seed is picked, and never a roll, so that all the odds on screen are true."""
    if lesson.opens_with_the_edge is None:
        return True
    trial = Battle(State.opening(setup), SeededDice(seed))
    trial.begin()
    return trial.state.edge == lesson.opens_with_the_edge


def pupils_seat(lesson: Lesson, seed: int) -> Seat:
    return Seat(drill_game(lesson, seed), (PUPIL,))

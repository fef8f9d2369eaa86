"""A lesson's battle, in which the script gives every order that is not the player's to give."""

from tactical.ai import HUMAN
from tactical.battle import orders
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
        super().begin()
        self._follow_the_script()

    def submit(self, order: orders.Order) -> JournalEntry:
        self.lesson.news = [said for nothing, said in _DID_NOTHING if order == nothing]
        entry = super().submit(order)
        self._follow_the_script()
        return entry

    def _follow_the_script(self) -> None:
        lesson, state = self.lesson, self.state
        while (decision := self.decision) and not (lesson.passed or lesson.spoiled(state)):
            if decision.side == PUPIL and lesson.asks(state, decision):
                return
            scripted = None if decision.side == PUPIL else lesson.enemy_order(state, decision)
            super().submit(scripted or no_order_in(state))
        self.decision = None


def drill_game(lesson: Lesson, seed: int) -> Game:
    """It has no journal, and so leaves no save."""
    header = Header(players=(HUMAN, "cadet"), seed=seed, setup=lesson.setup())
    return Game(header, Drill(lesson, State.opening(header.setup), seed), [], journal=None, thinker=None)


def pupils_seat(lesson: Lesson, seed: int) -> Seat:
    return Seat(drill_game(lesson, seed), (PUPIL,))

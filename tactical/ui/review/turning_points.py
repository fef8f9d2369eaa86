"""Choosing among a review's turning points, and fighting again from one."""

from tactical.ai import BOTS, HUMAN
from tactical.battle.setup import enemy_of
from tactical.dice import fresh_seed
from tactical.lab.review import Cause, Review, TurningPoint
from tactical.saves.branches import Fork, branch, forks
from tactical.saves.loading import Save
from tactical.ui.look.text import Command, Hint


class TurningPoints:
    def __init__(self, save: Save, review: Review, side: int | None, may_retry: bool) -> None:
        """The side is the reader's, if they played just one. Their own worst mistake is chosen first."""
        self.save, self.review, self.side, self.may_retry = save, review, side, may_retry
        self.all = review.turning_points

        def interest(number: int) -> tuple[bool, float]:
            point = self.all[number]
            return point.cause is Cause.DECISION and side in (None, point.side), point.cost

        self.number = max(range(len(self.all)), key=interest, default=0)

    @property
    def chosen(self) -> TurningPoint:
        return self.all[self.number]

    def choose(self, command: Command) -> bool:
        """Say whether the command was one that chooses."""
        match command:
            case Command("left" | "previous_ship"):
                self.number = (self.number - 1) % len(self.all)
            case Command("right" | "next_ship"):
                self.number = (self.number + 1) % len(self.all)
            case Command("turning_point", int(number)):
                self.number = number
            case _:
                return False
        return True

    def hints(self) -> list[Hint]:
        hints = []
        if len(self.all) > 1:
            hints.append(Hint("←→", "turning point", "left right"))
        if self.may_retry and self._fork():
            hints.append(Hint("t", "retry from there", "retry"))
        return hints

    def retried(self) -> Save | None:
        """A new battle with new dice, between the same players. One who only watched takes the side that suffered."""
        if not (self.may_retry and (fork := self._fork())):
            return None
        players = list(self.save.header.players)
        if HUMAN not in players:
            players[self._retrying] = HUMAN
        if players[enemy := enemy_of(self._retrying)] not in (HUMAN, *BOTS):
            players[enemy] = "captain"
        return branch(self.save, fork, (players[0], players[1]), fresh_seed())

    @property
    def _retrying(self) -> int:
        return self.chosen.side if self.side is None else self.side

    def _fork(self) -> Fork | None:
        """The side's last decision before it, or else the battle's first."""
        every = forks(self.save)
        earlier = [fork for fork in every if fork.side == self._retrying and fork.position <= self.chosen.position]
        return next(iter(earlier[-1:] + every), None)

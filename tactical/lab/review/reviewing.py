"""From a save to its review."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from tactical.ai.chance import win_chance
from tactical.battle.orders import MoveOrder
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.state import State
from tactical.lab.review import effort, luck, luck_words, mistakes, order_words
from tactical.lab.review.findings import Cause, Review, SideReview, TurningPoint
from tactical.lab.review.luck import DiceLuck, EdgeLuck
from tactical.lab.review.mistakes import Loss
from tactical.lab.review.past import PastTurn, past_turns
from tactical.saves.loading import Save
from tactical.saves.save_format import people_among

Progress = Callable[[float], object]
"""Told the share of the work that is done, from 0 to 1."""

MOST_TURNING_POINTS = 3
_STROKE_OF_LUCK = 0.05
_RE_ROLLS_TO_QUOTE = 6
_MOST_PLAYOUTS, _FEWEST_PLAYOUTS = 24, 8
"""Of one order."""


def review(save: Save, progress: Progress = lambda _: None) -> Review:
    """It takes seconds, and draws on every secret in the save: ask `live_secrets` before showing it."""
    turns, opening = past_turns(save), State.opening(save.header.setup)
    ends = [list(each)[-1].after for _, each in groupby(turns, key=lambda turn: turn.before.round)]
    chances = tuple(win_chance(state, 0) for state in (opening, *ends))

    edges = list(filter(None, map(luck.edge_luck, turns)))
    rolls = list(_dice_luck(turns, chances, progress))

    ordered, people = [turn for turn in turns if turn.order], people_among(save.header.players)
    judged, losses = _weighed(effort.weightiest_first(ordered, chances, people), progress)
    losses = list(_checked(losses, people, progress))

    by_edge = sum(each.luck for each in edges)
    by_all = by_edge + sum(each.luck for each in rolls)
    first, second = (
        SideReview(opening.terms.sides[side], sign * by_all, sign * by_edge, _given_away(losses, side))
        for side, sign in zip(SIDES, (1, -1), strict=True)
    )
    points = _turning_points(edges, rolls, losses, people)
    progress(1)
    return Review(chances, (first, second), points, len(ordered), judged)


def _dice_luck(turns: Sequence[PastTurn], chances: Sequence[float], progress: Progress) -> Iterator[DiceLuck]:
    rolls = list(luck.rolls_in(turns))
    for done, (roll, times) in enumerate(zip(rolls, effort.re_rolls(rolls, chances), strict=True)):
        progress(0.3 * done / len(rolls))
        if found := luck.dice_luck(roll, times):
            yield found


def _weighed(turns: Sequence[PastTurn], progress: Progress) -> tuple[int, list[Loss]]:
    """How many of their orders there was effort enough for, and what those gave away."""
    judged, losses, spent, plans_left = 0, [], 0.0, float(effort.WITH_PLANS)
    for done, turn in enumerate(turns):
        if spent >= effort.ORDERS:
            break
        progress(0.3 + 0.4 * max(done / len(turns), spent / effort.ORDERS))
        if choice := mistakes.choice_in(turn):
            if isinstance(choice.given, MoveOrder):
                plans_left -= effort.size_of(choice.view)
            rivals = mistakes.rivals_to(choice, with_plans=plans_left >= 0)
            judged, spent = judged + 1, spent + effort.to_weigh(turn, len(rivals))
            if loss := mistakes.weighed(choice, rivals):
                losses.append(loss)
    return judged, losses


def _checked(losses: list[Loss], people: Sequence[int], progress: Progress) -> Iterator[Loss]:
    """The dearest are played out, a person's sooner than a bot's, for as long as the playouts last."""
    left = float(effort.PLAYOUTS)
    for loss in sorted(losses, key=lambda each: each.cost * effort.claim(_side_of(each), people), reverse=True):
        if loss.cost < mistakes.MISTAKE or left <= 0:
            yield loss
            continue
        progress(1 - 0.3 * left / effort.PLAYOUTS)
        size = effort.size_of(loss.choice.view)
        checked, taken = mistakes.played_out(loss, max(_FEWEST_PLAYOUTS, min(_MOST_PLAYOUTS, int(left / size))))
        left -= taken * size
        yield checked


def _side_of(loss: Loss) -> int:
    return loss.choice.decision.side


def _given_away(losses: list[Loss], side: int) -> float:
    return float(sum(loss.cost for loss in losses if _side_of(loss) == side))


def _turning_points(
    edges: list[EdgeLuck], rolls: list[DiceLuck], losses: list[Loss], people: Sequence[int]
) -> tuple[TurningPoint, ...]:
    """The largest swings. A person's worst mistake is always among them, since it is what they can learn from."""
    errors = [_of_mistake(loss) for loss in losses if loss.is_mistake]
    runs = (_of_edge(list(run)) for _, run in groupby(edges, key=lambda each: each.winner))
    strokes = [point for point in runs if point.cost >= _STROKE_OF_LUCK]
    strokes += map(_of_dice, _strokes_of_luck(rolls))
    worst = max((each for each in errors if each.side in people), key=lambda each: each.cost, default=None)
    ranked = sorted(errors + strokes, key=lambda each: (each is worst, each.cost), reverse=True)
    return tuple(sorted(ranked[:MOST_TURNING_POINTS], key=lambda each: each.position))


def _strokes_of_luck(rolls: list[DiceLuck]) -> Iterator[DiceLuck]:
    """A mean of a very few re-rolls will do in a sum, but is too rough to be quoted."""
    for roll in sorted(rolls, key=lambda each: abs(each.luck), reverse=True)[:MOST_TURNING_POINTS]:
        is_rough = abs(roll.luck) >= _STROKE_OF_LUCK and len(roll.others) < _RE_ROLLS_TO_QUOTE
        found = luck.dice_luck(roll.turns, _RE_ROLLS_TO_QUOTE) if is_rough else roll
        if found and abs(found.luck) >= _STROKE_OF_LUCK:
            yield found


def _of_mistake(loss: Loss) -> TurningPoint:
    turn, (says, better) = loss.choice.turn, order_words.told(loss.choice, loss.better)
    return TurningPoint(turn.before.round, turn.position, Cause.DECISION, _side_of(loss), loss.cost, says, better)


def _of_edge(run: list[EdgeLuck]) -> TurningPoint:
    turn, winner, gain = run[0].turn, run[0].winner, sum(each.luck for each in run)
    cost = -gain if winner else gain
    return TurningPoint(turn.before.round, turn.position, Cause.EDGE, enemy_of(winner), cost, luck_words.edge_told(run))


def _of_dice(roll: DiceLuck) -> TurningPoint:
    turn, unlucky = roll.turns[0], int(roll.luck > 0)
    return TurningPoint(
        turn.before.round, turn.position, Cause.DICE, unlucky, abs(roll.luck), luck_words.dice_told(roll)
    )

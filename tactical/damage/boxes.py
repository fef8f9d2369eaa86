"""The four damage tracks of Warships: how points fill them, and when a hit goes on to damage systems."""

from tactical.battle.ship import Boxes, Trouble
from tactical.catalog.punch import Severity
from tactical.catalog.rows import Hull
from tactical.checks import Quality

_POINTS_PER_SYSTEM = {Severity.MORTAL: 3, Severity.CRITICAL: 2}


def lengths(hull: Hull) -> Boxes:
    return Boxes(hull.stun, hull.wound, hull.mortal, hull.critical)


def filled(boxes: Boxes, hull: Hull, points: int, severity: Severity, armor: int = 0) -> Boxes:
    """Each lower track takes half the points, armor or no armor. Overflow goes on at two for one."""
    added = [points // 2] * severity.rank + [max(0, points - armor)] + [0] * (Severity.CRITICAL.rank - severity.rank)
    after, carried = [], 0
    for held, more, length in zip(boxes[:-1], added, lengths(hull), strict=False):
        total = held + more + carried
        after.append(min(total, length))
        carried = max(0, total - length) // 2
    return Boxes._make([*after, boxes.critical + added[-1] + carried])


def systems_damaged(
    before: Boxes, after: Boxes, hull: Hull, through: int, severity: Severity, quality: Quality
) -> tuple[Severity, int]:
    """How badly a hit damages systems, and how many; `through` is its primary damage after armor."""
    grades = [
        each
        for each in Severity
        if after[each.rank] > before[each.rank]
        and (each >= Severity.MORTAL or after[each.rank] >= lengths(hull)[each.rank])
    ]
    if through and (severity >= Severity.MORTAL or quality is Quality.AMAZING):
        grades.append(severity)
    if not grades:
        return severity, 0
    return max(grades), max(1, through // _POINTS_PER_SYSTEM[severity] if severity in _POINTS_PER_SYSTEM else 1)


def trouble(boxes: Boxes, hull: Hull) -> Trouble:
    """By the worst of the first three tracks that is full."""
    full = [
        rank for rank, (held, length) in enumerate(zip(boxes[:-1], lengths(hull), strict=False), 1) if held >= length
    ]
    return Trouble.of_rank(max(full, default=0))


def share_spent(boxes: Boxes, hull: Hull) -> float:
    """How far a ship is toward destruction, by whichever kind of damage would now get it there soonest."""

    def worth(counts: Boxes, first: int) -> int:
        return sum(count << rank for rank, count in enumerate(counts[first:]))

    return min(1, max(worth(boxes, first) / worth(lengths(hull), first) for first in range(len(boxes))))

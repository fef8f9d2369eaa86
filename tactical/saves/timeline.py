"""A battle's past: the state after any number of its events."""

from tactical.battle.apply import apply
from tactical.battle.events import Record
from tactical.battle.setup import Setup
from tactical.battle.state import State

_SNAPSHOT_EVERY = 200


class Timeline:
    """Seeks by folding events from the nearest snapshot. The list of records may go on growing."""

    def __init__(self, setup: Setup, records: list[Record]) -> None:
        self.records = records
        self._snapshots = [State.opening(setup)]

    def state_at(self, position: int) -> State:
        nearest = position // _SNAPSHOT_EVERY
        while len(self._snapshots) <= nearest:
            self._snapshots.append(self._folded(len(self._snapshots) - 1, len(self._snapshots) * _SNAPSHOT_EVERY))
        return self._folded(nearest, position)

    def _folded(self, snapshot: int, position: int) -> State:
        state = self._snapshots[snapshot].copy()
        for record in self.records[snapshot * _SNAPSHOT_EVERY : position]:
            apply(state, record.event)
        return state

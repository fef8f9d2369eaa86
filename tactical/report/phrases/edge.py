"""The log's words for the edge."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.posts import edge_roller
from tactical.report.lines import line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import side_name


@phrases.register
def _edge_won(event: ev.EdgeWon, state: State) -> Lines:
    yield line("The edge goes to ", side_name(state, event.side))
    for side, check in enumerate(event.checks):
        flagship = event.flagships[side]
        captain = edge_roller(state.ships[flagship]).name if flagship else ""
        yield from dice_line(check, "  ", side_name(state, side), f" ({captain}) " if captain else " ")

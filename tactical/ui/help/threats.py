"""Topics for what threatens a ship: the contacts, the danger shading, and the salvos' tracks."""

from tactical.report.wording import percent
from tactical.ui.board.map.danger import LEVELS, MUCH_THE_SAME
from tactical.ui.board.panels.legend import DANGER_NAMES
from tactical.ui.board.panels.losses import losses, shield_left
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure


def _contacts(subject: Subject) -> Working | None:
    enemies = subject.view.enemies_of(subject.ship)
    lines: Lines = ["The points that each one's shield can still take, and what it has lost:"]
    lines += [figure(shield_left(enemy)[0], enemy.label, ", ".join(losses(enemy))) for enemy in enemies]
    return Working(str(len(enemies)), lines) if enemies else None


def _danger(subject: Subject) -> Working | None:
    lines: Lines = [figure(name, f"from {percent(least)}") for name, least in zip(DANGER_NAMES, LEVELS, strict=True)]
    lines += ["", f"A hex within {percent(MUCH_THE_SAME)} of your plot is much the same, and keeps its ring."]
    return Working("", lines) if subject.ship.active else None


TOPICS = (
    Topic(
        "contacts",
        "Contacts",
        "Each enemy, nearest first: its range, the arc of yours that it lies in, its hull, and its shield. A shield "
        "that is spent or down stops nothing. A shaken, disabled or crippled ship still fires, with so many steps "
        "added to its rolls. Under sensor rules you know only of losses that your side has seen.",
        _contacts,
        keys=(
            ("{study}", "study the next enemy: its plan, its arcs and where it can get to; or click it or its row"),
            ("{arcs}", "the arcs of its next kind of gun"),
            ("{back}", "stop studying it"),
        ),
    ),
    Topic(
        "danger",
        "Danger",
        "The shading is the harm that this ship would take in each hex after its next move, as a share "
        "of what it takes to beat it. Guns, missiles and its shield are all counted. While you plot, + marks a hex "
        "where the heading beside it trades better than your plot, in harm dealt less harm taken, and - one "
        "where all are worse. A salvo's dotted track and its round hold if its target flies as plotted, and then keeps "
        "its course.",
        _danger,
        keys=(("{danger}", "shade the map by danger, or by arcs again"),),
    ),
)

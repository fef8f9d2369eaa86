"""Putting the page together. Its words are in the HTML, so they can be read where scripts do not run."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tactical.ai import BOTS
from tactical.battle.setup import SIDES
from tactical.battle.state import State
from tactical.files.words import printable
from tactical.lab.review import Review
from tactical.play.news import News
from tactical.report.after_action import after_action
from tactical.report.beat import Beat, by_round
from tactical.report.debrief import tables_of
from tactical.report.lines import Line
from tactical.report.moments import Moment, moments
from tactical.report.outcome import describe, names_in, optional_results, standing
from tactical.report.summary import summary
from tactical.saves.exports import Audience
from tactical.saves.loading import Save
from tactical.saves.save_format import Header
from tactical.saves.timeline import Timeline
from tactical.ui.web_page.review_chart import review_chart
from tactical.ui.web_page.scenes import chart_of
from tactical.ui.web_page.steps import Steps

_HERE = Path(__file__).parent
_STYLES = ("colours", "page", "theatre", "story")
_SCRIPTS = (
    *("geometry", "reel", "camera", "strokes", "backdrop", "names", "counters", "effects", "map", "gestures"),
    *("fleets", "captions", "player", "controls", "start"),
)
"""They are joined into one, in this order, and each uses what those before it define."""


class Side(NamedTuple):
    name: str
    commander: str
    aims: list[str]
    """Such as `to destroy Ada`."""


class KeyMoment(NamedTuple):
    step: int
    round: int
    weight: str
    side: int | None
    says: str


class Round(NamedTuple):
    number: int
    step: int
    """The one that opens it."""
    summary: list[Line]
    moments: list[KeyMoment]


def web_page(save: Save, audience: Audience, review: Review | None = None) -> str:
    """Nothing but the audience's own beats and views goes into it, unless they may see all."""
    header, setup, viewer = save.header, save.header.setup, audience.side
    news = News(setup, Timeline(setup, save.records), viewer)
    opening, beats = news.view_at(0), news.beats
    steps = Steps(opening, beats, viewer)
    style, script = _joined("styles", _STYLES, ".css"), _joined("scripts", _SCRIPTS, ".js")
    if audience.sees_all:
        tables = tables_of(after_action(setup, save.records))
    else:
        tables, review = [], None
    reel = {
        "sides": [printable(name) for name in setup.terms.sides],
        "chances": [round(100 * each) for each in review.win_chance] if review else [],
        "chart": chart_of(opening.terms),
        "opening": steps.opening,
        "steps": steps.played,
    }
    return (
        _templates()
        .get_template("page.html")
        .render(
            policy=_policy(style, script),
            style=Markup(style),
            script=Markup(script),
            reel=reel,
            terms=opening.terms,
            sides=[_side(header, opening, side) for side in SIDES],
            viewer=viewer,
            sees_all=audience.sees_all,
            standing=standing(save.state),
            optional=optional_results(beats[-1].after) if save.state.outcome else [],
            outcome=save.state.outcome,
            steps=len(steps.played),
            rounds=list(_rounds(beats, steps)),
            tables=tables,
            review=review_chart(review, viewer or 0, steps) if review else None,
        )
    )


def _templates() -> Environment:
    """Every value is escaped, and loses its control codes and any that reverse the text after it."""
    templates = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates


def _joined(folder: str, names: Sequence[str], suffix: str) -> str:
    return "\n".join((_HERE / folder / name).with_suffix(suffix).read_text(encoding="utf-8") for name in names)


def _policy(style: str, script: str) -> str:
    """The browser is to use only this script and style, fetch nothing, and make no text into markup."""
    style_hash, script_hash = (b64encode(sha256(text.encode()).digest()).decode() for text in (style, script))
    return (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )


def _side(header: Header, opening: State, side: int) -> Side:
    terms, player = opening.terms, header.players[side]
    commander = header.names[side] or (f"the {player} bot" if player in BOTS else "")
    aims = [
        f"{'if possible, to' if each.optional else 'to'} {describe(each, names_in(opening), terms.chart)}"
        for each in terms.objectives
        if each.side == side
    ]
    return Side(terms.sides[side], commander, aims)


def _rounds(beats: Sequence[Beat], steps: Steps) -> Iterator[Round]:
    key_moments, told = [_key_moment(each, beats, steps) for each in moments(beats)], 0
    for number, its_beats in by_round(beats).items():
        brief = summary(its_beats, its_beats[-1].after)
        yield Round(number, steps.showing(told + 1), brief, [each for each in key_moments if each.round == number])
        told += len(its_beats)


def _key_moment(moment: Moment, beats: Sequence[Beat], steps: Steps) -> KeyMoment:
    side = beats[moment.told - 1].before.ships[moment.ship].side if moment.ship else None
    return KeyMoment(steps.showing(moment.told), moment.round, moment.weight.name.lower(), side, moment.in_words)

"""The topic for the dice in the log."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import groupby

from tactical.battle import events as ev
from tactical.checks import ALWAYS_FAILS, HOPELESS_STEPS, Check, Modifiers, odds, situation_die_name
from tactical.damage import table
from tactical.report.beat import Beat
from tactical.report.wording import dice_of, percent
from tactical.ui.help.modifiers import each_modifier, needs
from tactical.ui.help.topic import Lines, Subject, Topic, Working, figure

_HIGHEST_DAMAGE_ROLL = 40


def _checks_in(event: ev.Event) -> Iterator[tuple[Check, Modifiers]]:
    for value in (getattr(event, field.name) for field in fields(event)):  # type: ignore[arg-type]
        for each in value if isinstance(value, tuple) else [value]:
            if isinstance(each, ev.AttackRoll):
                yield each.check, each.modifiers
            elif isinstance(each, Check):
                yield each, getattr(event, "modifiers", ())


def _shown_checks(beat: Beat) -> list[tuple[Check, Modifiers]]:
    """Only those that the log prints."""
    told = "\n".join(map(str, beat.lines))
    return [found for event in beat.events for found in _checks_in(event) if dice_of(found[0]) in told]


def _damage_rolls(beat: Beat) -> list[ev.DamageRolled]:
    return [event for event in beat.events if isinstance(event, ev.DamageRolled)]


def _damage_table() -> Lines:
    runs = [(result, list(rolls)) for result, rolls in groupby(range(1, _HIGHEST_DAMAGE_ROLL + 1), table.result_of)]
    spans = [f"{rolls[0]}-{rolls[-1]}" if len(rolls) > 1 else f"{rolls[0]}" for _, rolls in runs]
    spans[0], spans[-1] = f"to {runs[0][1][-1]}", f"{runs[-1][1][0]}+"
    return [figure(span, result.value) for span, (result, _) in zip(spans, runs, strict=True)]


def worked_beat(beat: Beat) -> Lines:
    lines: Lines = [str(line).strip() for line in beat.lines]
    explained: Modifiers = ()
    for check, modifiers in _shown_checks(beat):
        lines += ["", *each_modifier(tuple(each for each in modifiers if each not in explained))]
        explained += modifiers
        lines.append(figure(check.control, "on the d20"))
        if check.steps:
            lines.append(
                figure(
                    f"{check.situation:+}", f"on the {situation_die_name(check.steps)}", f"for {check.steps:+} steps"
                )
            )
        chance = percent(odds(check.score, check.steps).success)
        note = f"{needs(check.score)} It had {chance} to succeed."
        lines.append(figure(f"= {check.control + check.situation}", check.quality.title, note))
    if _damage_rolls(beat):
        how = "A section rolls d20, with a step for each grade of firepower over its toughness. "
        lines += ["", how + "A result that cannot happen there becomes its nearest like.", *_damage_table()]
    return lines


def _dice(subject: Subject) -> Working | None:
    rolled = (beat for beat in reversed(subject.beats) if not isinstance(beat.event, ev.EdgeWon))
    beat = subject.beat or next((b for b in rolled if _shown_checks(b) or _damage_rolls(b)), None)
    return Working(f"round {beat.round}", worked_beat(beat)) if beat else None


TOPIC = Topic(
    "dice",
    "Dice in the log",
    "'d20+d4: 11+2 = 13 against 12' is the d20, the situation die that the steps gave, and the crew's score. Low is "
    f"good. A d20 of {ALWAYS_FAILS} always fails, and a 1 succeeds below {HOPELESS_STEPS:+} steps. "
    "In the log ({log}), {help} explains any entry.",
    _dice,
)

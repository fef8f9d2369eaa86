"""Ways to spoil a save, and everything that is then done with it."""

import json
import zlib

from tactical.ai import BOTS
from tactical.files.finding import FileError
from tactical.play.games import resumed_game
from tactical.report.after_action import after_action
from tactical.report.debrief import as_markdown
from tactical.report.moments import moments
from tactical.report.outcome import commanders, outcome_json
from tactical.report.story import Story
from tactical.saves.listing import listing
from tactical.saves.loading import read_save

ODD_VALUES = [
    *(None, True, 0, -1, 1, 2, 99, 10**6, 10**30, -(10**30), 0.5, float("inf"), float("nan")),
    *("", "?", "A", "1", "m1", "9999999999", "\x1b[2J\x9b\n\u202e", [], [0], [[]], {}),
]


def resealed(content):
    """An edited save with its checksums put right, as the manual says to work them out."""
    lines, checksum = [], 0
    for line in content.splitlines():
        start = line.rpartition(b',"sum":')[0]
        checksum = zlib.crc32(start, checksum)
        lines.append(start + b',"sum":"%08x"}\n' % checksum)
    return b"".join(lines)


def spoil_bytes(content, random):
    at = random.randrange(len(content))
    return random.choice(
        [
            content[:at],
            content[:at] + random.randbytes(1) + content[at + 1 :],
            content[:at] + random.randbytes(20) + content[at:],
            content[:at] + content[at + random.randint(1, 200) :],
            content[:at] + b"\0" * 4096,
        ]
    )


def spoil_lines(content, random):
    lines = content.splitlines(keepends=True)
    one, other = (random.randrange(len(lines)) for _ in range(2))
    moved = lines[one] if random.random() < 0.5 else lines.pop(one)
    lines.insert(other, random.choice([moved, moved, b"", b"<<<<<<< HEAD\n", b"[" * 50_000 + b"\n"]))
    return b"".join(lines)


def spoil_header(content, random):
    return _spoil_value(content, random, 0)


def spoil_entry(content, random):
    return _spoil_value(content, random, random.randrange(1, content.count(b"\n")))


def _spoil_value(content, random, number):
    """Each key is as likely as any other, however often it occurs."""
    lines = content.splitlines()
    line, by_key = json.loads(lines[number]), {}
    for name, holder, key in _places(line, ""):
        by_key.setdefault(name, []).append((holder, key))
    places = random.choice(list(by_key.values()))
    holder, key = random.choice(places)
    if (chance := random.random()) < 0.15:
        del holder[key]
    elif chance < 0.3:
        donor, its_key = random.choice(places)
        holder[key] = json.loads(json.dumps(donor[its_key]))
    else:
        alike = [each for each in ODD_VALUES if type(each) is type(holder[key])]
        holder[key] = random.choice(alike if alike and chance < 0.8 else ODD_VALUES)
    lines[number] = json.dumps(line).encode()
    return b"\n".join(lines) + b"\n"


def _places(value, name):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        inner = key if isinstance(key, str) else f"{name}[]"
        yield inner, value, key
        if isinstance(each, dict | list):
            yield from _places(each, inner)


def all_that_is_said(path, orders=4):
    """List, load, replay, report and resume. Gives every text that the player could be shown."""
    try:
        listed, save = listing(path), read_save(path)
    except FileError as error:
        return [str(error)]
    header, records = save.header, save.records
    said = [save.notice, listed.setup.terms.name, *commanders(listed.players, listed.names)]
    said += [
        json.dumps(outcome_json(save.state), ensure_ascii=False),
        as_markdown(after_action(header.setup, records), commanders(header.players, header.names)),
    ]
    for side in (None, 0):
        beats = Story(header.setup, records, side).beats()
        said += [str(line) for beat in beats for line in beat.lines]
        said += [f"{moment.ship} {moment.says}" for moment in moments(beats)]
    try:
        battle = resumed_game(save).battle
    except FileError as error:
        return [*said, str(error)]
    for _ in range(orders):
        if decision := battle.decision:
            battle.submit(BOTS["cadet"](battle.view(decision.side), decision))
    return said

import json
import re
from random import Random

import pytest

from tactical.files.finding import FileError
from tactical.play.games import new_game, resumed_game
from tactical.saves import save_format
from tactical.saves.loading import latest_unfinished, load_save, parse_save, read_save
from tactical.saves.save_format import Header
from tests.factories import placed, setup_of
from tests.random_play import play_randomly, random_game
from tests.saves.mutations import resealed

ORDERS = 8


def played(orders=ORDERS):
    return play_randomly(random_game(4), 4, orders)


def edited(edit):
    """The path of a save whose lines have been changed."""
    path = played().journal.path
    path.write_bytes(b"".join(edit(path.read_bytes().splitlines(keepends=True))))
    return path


def assert_goes_on_from(save, orders):
    """The save resumes where a battle stopped after so many orders stood, and leaves a sound journal."""
    resumed = resumed_game(save)
    assert resumed.records == played(orders).records
    reread = read_save(play_randomly(resumed, 9, 5).journal.path)
    assert (reread.state, reread.records, reread.notice) == (resumed.battle.state, resumed.records, "")
    if not save.notice:
        assert (reread.path, reread.records) == (save.path, play_randomly(played(orders), 9, 5).records)


def test_a_save_has_a_header_the_opening_and_a_line_for_each_order(saves):
    path = played().journal.path
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert (path.parent, len(lines), lines[0]["version"]) == (saves, 2 + ORDERS, save_format.VERSION)


@pytest.mark.parametrize("kept", [1, 40, -2])
def test_a_torn_last_line_is_dropped_with_a_notice(kept):
    save = read_save(edited(lambda lines: [*lines[:-1], lines[-1][:kept]]))
    assert "cut short" in save.notice
    assert_goes_on_from(save, ORDERS - 1)


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: [*lines[:-1], lines[-1].rstrip()],
        lambda lines: [line.replace(b"\n", b"\r\n") for line in lines],
        lambda lines: [b"\xef\xbb\xbf", *lines],
        lambda lines: [line + b"\n" for line in lines],
    ],
    ids=["no last newline", "CRLF", "BOM", "blank lines"],
)
def test_a_save_that_an_editor_has_touched_loses_nothing(edit):
    save = read_save(edited(edit))
    assert save.notice == ""
    assert_goes_on_from(save, ORDERS)


def test_a_save_of_only_its_header_starts_from_the_beginning():
    assert_goes_on_from(read_save(edited(lambda lines: lines[:1])), 0)


@pytest.mark.parametrize(
    "line",
    [
        b"\xff\xfe garbage",
        b"[]",
        b"{}",
        b'{"order": null, "events": [{"kind": "no-such-event"}], "dice": 1}',
        b'{"order": null, "events": [{"kind": "round-began", "round": 9},'
        b' {"kind": "captain-lost", "ship": "?"}], "dice": 1}',
        b'{"order": null, "events": [7], "dice": 1}',
        b'{"order": null, "events": [], "dice": -1}',
    ],
)
def test_a_damaged_save_plays_up_to_the_bad_line_and_resumes_in_a_copy(line):
    path = edited(lambda lines: [*lines[:5], line + b"\n", *lines[6:]])
    before, save = path.read_bytes(), read_save(path)
    assert f"{path}:6" in save.notice
    assert_goes_on_from(save, 3)
    assert "is kept as it is, so this battle goes on as" in resumed_game(save).journal.news()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: lines[:5] + lines[6:],
        lambda lines: lines[:5] + lines[4:],
        lambda lines: [*lines[:5], lines[6], lines[5], *lines[7:]],
    ],
    ids=["lost", "repeated", "swapped"],
)
def test_a_line_that_does_not_follow_from_the_one_before_is_noticed(edit):
    assert read_save(edited(edit)).damaged_line == 6


def test_any_one_wrong_digit_is_noticed_on_its_own_line():
    path = played(3).journal.path
    content, random = path.read_bytes(), Random(1)
    digits = [found.start() for found in re.finditer(rb"\d", content)]
    for at in [digits[0], digits[-1], *random.sample(digits, 40)]:
        wrong = random.choice(sorted(set(b"0123456789") - {content[at]}))
        spoiled, line = content[:at] + bytes([wrong]) + content[at + 1 :], content.count(b"\n", 0, at) + 1
        if line == 1:
            with pytest.raises(FileError, match=r"\.jsonl:1:"):
                parse_save(path, spoiled)
        else:
            assert parse_save(path, spoiled).damaged_line == line


def test_calling_a_save_version_1_does_not_switch_its_checksums_off():
    with pytest.raises(FileError, match="version 1 has no checksums"):
        read_save(edited(lambda lines: [lines[0].replace(b'"version":2', b'"version":1'), *lines[1:]]))


def test_a_line_from_a_battle_that_stood_at_the_same_turn_is_noticed():
    other = play_randomly(random_game(4), 5, 2).journal.path.read_bytes().splitlines(keepends=True)
    assert read_save(edited(lambda lines: [*lines[:3], other[3]])).damaged_line == 4


def test_a_save_from_a_newer_version_is_refused_plainly():
    def newer(lines):
        return [json.dumps(json.loads(lines[0]) | {"version": save_format.VERSION + 1, "setup": 0}).encode()]

    with pytest.raises(FileError, match="newer"):
        read_save(edited(newer))


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: [],
        lambda lines: [lines[0][:500]],
        lambda lines: lines[1:],
        lambda lines: [b"name: a scenario\n"],
        lambda lines: [resealed(lines[0].replace(b'"design":0', b'"design":99'))],
    ],
    ids=["empty", "torn", "missing", "not JSON", "no such design"],
)
def test_a_save_without_a_good_header_is_refused_at_line_1(edit):
    with pytest.raises(FileError, match=r"\.jsonl:1:"):
        read_save(edited(edit))


def test_a_damaged_set_up_is_refused_with_the_place_in_it():
    with pytest.raises(FileError, match=r"setup\.terms\.round_limit: Field required"):
        read_save(edited(lambda lines: [resealed(lines[0].replace(b'"round_limit"', b'"rounds"'))]))


def test_a_whole_last_line_that_is_wrong_is_damaged_and_not_cut_short():
    assert read_save(edited(lambda lines: [*lines[:-1], lines[-1].rstrip() + b",\n"])).damaged_line == 2 + ORDERS


def test_names_in_any_script_survive_a_save():
    setup = setup_of(placed(name="大和 [/ Ærø"), name="Битва")
    save = read_save(new_game(Header(players=("human", "human"), seed=1, setup=setup)).journal.path)
    assert (save.state.ships["A"].name, save.state.terms.name) == ("大和 [/ Ærø", "Битва")


def test_a_finished_battle_resumes_as_finished_and_is_not_the_one_to_continue(saves):
    unfinished, finished = played(), played(10_000)
    (saves / "notes.jsonl").write_text("not a save")
    resumed = resumed_game(load_save(finished.journal.path.stem)).battle
    assert (resumed.decision, resumed.state.outcome) == (None, finished.battle.state.outcome)
    assert latest_unfinished().path == unfinished.journal.path


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        (b'{"cause":"it left the map"}', True),
        (b'{"cause":"\\u001b[2J"}', False),
        (b'{"cause":"two\\nlines"}', False),
        (b'{"cause":"\x7f"}', False),
        ('{"cause":"\u202e"}'.encode(), False),
        ('{"cause":"\u202e"}'.encode("utf-16-le"), False),
        (b'{"cause":"%s"}' % (b"a" * 10_001), False),
    ],
    ids=["plain", "escape", "newline", "delete", "reversed", "utf-16", "long"],
)
def test_only_a_line_that_can_hold_no_control_code_goes_unsearched(line, plain):
    assert save_format.is_plain(line) is plain

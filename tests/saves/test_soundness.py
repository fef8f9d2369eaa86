"""A spoiled save gives a battle or a clear error, and nothing in one reaches the terminal as a control code."""

import json
import re
from random import Random

import pytest

from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.saves.loading import read_save
from tests.saves import mutations
from tests.saves.old_saves import content_of


def sound(number):
    """The start of a version 1 save. It has no checksums, so only its content can give it away."""
    name = ("random-orders-3", "sensors-and-mines-unfinished", "random-orders-39")[number]
    return b"".join(content_of(name).splitlines(keepends=True)[:21])


def written(tmp_path, content):
    (path := tmp_path / "spoiled.jsonl").write_bytes(content)
    return path


@pytest.mark.parametrize(
    "spoil", [mutations.spoil_bytes, mutations.spoil_lines, mutations.spoil_header, mutations.spoil_entry]
)
def test_a_spoiled_save_is_a_battle_or_an_error_that_names_it_and_is_never_written_to(spoil, tmp_path):
    complaints = 0
    for seed in range(15):
        path = written(tmp_path, content := spoil(sound(seed % 3), Random(seed)))
        complaint, *rest = mutations.all_that_is_said(path)
        assert all(text == printable(text) for text in (complaint, *rest))
        if complaint:
            complaints += 1
            assert complaint.startswith(f"{path}:")
            assert path.read_bytes() == content
    assert complaints >= 3


def test_control_codes_in_every_name_and_cause_are_left_out(tmp_path):
    codes = json.dumps("\x1b[2J\x9b\x07\u202e").strip('"').encode()
    content = re.sub(rb'"(name|cause|weapon|briefing)":"(?=[A-Z]?[a-z])', lambda key: key[0] + codes, sound(1))
    complaint, *said = mutations.all_that_is_said(written(tmp_path, content))
    assert (complaint, "[2J" in "".join(said)) == ("", True)
    assert all(text == printable(text) for text in said)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (b'["pull",null]', b'["pull",0]'),
        (b'["repair",0]', b'["repair",null]'),
        (b'"kind":"moved","ship":"', b'"kind":"moved","ship":"Z'),
        (b'"round-began","round":2', b'"round-began","round":3'),
        (b'"kind":"seeker-checked","salvo":"m2"', b'"kind":"seeker-checked","salvo":"m1"'),
        (b'"kind":"rounds-spent","ship":"B","load":0,"count":', b'"kind":"rounds-spent","ship":"B","load":0,"count":9'),
    ],
)
def test_well_formed_json_that_could_not_be_so_is_a_damaged_line(right, wrong, tmp_path):
    content = sound(1)
    save = read_save(written(tmp_path, content.replace(right, wrong)))
    assert save.damaged_line == content.count(b"\n", 0, content.index(right)) + 1


@pytest.mark.parametrize(
    ("right", "wrong"),
    [(b'"progress_level":7', b'"progress_level":1'), (b'["d6', b'["d0'), (b'"round_limit":30', b'"round_limit":0')],
)
def test_a_set_up_that_no_rule_could_use_is_refused(right, wrong, tmp_path):
    with pytest.raises(FileError, match="set-up is damaged"):
        read_save(written(tmp_path, sound(1).replace(right, wrong, 1)))

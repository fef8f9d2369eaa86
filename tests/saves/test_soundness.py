"""A spoiled save gives a battle or a clear error, and nothing in one reaches the terminal as a control code."""

import json
import re
from functools import cache
from random import Random

import pytest

from tactical.files.words import printable
from tactical.saves.loading import read_save
from tests.random_play import play_randomly, random_game
from tests.saves import mutations


@cache
def sound(seed):
    """With no checksums, so that only its content can give it away."""
    return mutations.as_version_1(play_randomly(random_game(seed), seed, 20).journal.path.read_bytes())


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
    ],
)
def test_well_formed_json_that_could_not_be_so_is_a_damaged_line(right, wrong, tmp_path):
    content = sound(1)
    save = read_save(written(tmp_path, content.replace(right, wrong)))
    assert save.damaged_line == content.count(b"\n", 0, content.index(right)) + 1

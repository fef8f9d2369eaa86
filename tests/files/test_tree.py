import subprocess
import sys
from pathlib import Path

import pytest

from tactical.files.finding import FileError
from tactical.files.tree import parse


def read(text, encoding="utf-8"):
    return parse(text.encode(encoding), Path("x.yaml")).plain()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("name: Hull #7", "Hull #7"),
        ("name: Ærø 大和 #B", "Ærø 大和 #B"),
        ("name: Hull # 7", "Hull # 7"),
        ("name: #7", "#7"),
        ("briefing: Guard convoy #PQ-17 well", "Guard convoy #PQ-17 well"),
        ("ships:\r\n  - Hull #7\r\n", "Hull #7"),
    ],
)
def test_text_that_a_hash_would_cut_short_is_refused_with_the_way_to_write_it(typed, whole, encoding):
    with pytest.raises(FileError, match=f'starts a comment.*"{whole}"'):
        read(typed, encoding)


def test_a_hash_that_swallows_a_closing_brace_is_named():
    with pytest.raises(FileError, match=r"x\.yaml:2: .* has a # in it"):
        read("ships:\n  - {name: Hull #7, at: [0, 1]}\n  - {name: Elm}\n")


@pytest.mark.parametrize("comment", [" # my best", " #my best", "  #7", " # 2 turrets", " #TODO"])
def test_a_comment_after_a_name_is_a_comment(comment):
    assert read(f"name: Hull{comment}\ndesign: dirk #3") == {"name": "Hull", "design": "dirk"}


def test_a_hash_in_quotes_or_inside_a_word_is_text():
    assert read('name: "Hull #7" #1\nrole: No#7') == {"name": "Hull #7", "role": "No#7"}


def test_no_break_spaces_are_spaces_in_utf_16_too():
    assert read("name:\N{NO-BREAK SPACE}Ash", "utf-16") == {"name": "Ash"}


def test_files_are_read_where_pyyaml_was_built_without_libyaml():
    script = "import sys; sys.modules['yaml._yaml'] = None; import yaml; assert not yaml.__with_libyaml__\n"
    script += "from tactical.ships.loading import load_ship; print(load_ship('wasp').legal_design().name)"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"Wasp"

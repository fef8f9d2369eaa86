import pytest
from rich.cells import cell_len

from tactical.ui.widgets.entry import Entry


def typed(entry, *keys):
    for key in keys:
        entry.press(key, key if len(key) == 1 else None)
    return entry.text


def test_letters_go_in_at_the_caret():
    assert typed(Entry("Aa"), "left", "d", "home", "delete", "Ä", "end", "!", "backspace") == "Äda"


@pytest.mark.parametrize("letter", ["e\u0301", "星", "👩\u200d🚀"])
def test_a_letter_made_of_several_characters_is_erased_whole(letter):
    assert typed(Entry(f"a{letter}b"), "left", "backspace") == "ab"


def test_pasted_text_becomes_one_line_within_the_limit_and_without_control_codes():
    entry = Entry(longest=8)
    entry.insert("a\x1b\nb [/]" + "c" * 10**6)
    entry.insert("def")
    assert entry.value == "a b [/]d"


@pytest.mark.parametrize(("key", "character"), [("enter", "\r"), ("tab", "\t"), ("escape", "\x1b"), ("up", None)])
def test_keys_that_do_not_edit_are_left_to_the_screen(key, character):
    entry = Entry("Ada")
    assert not entry.press(key, character)
    assert entry.text == "Ada"


def test_a_long_line_scrolls_to_the_caret_and_keeps_its_width():
    entry = Entry("一二三四五六七八九十")
    assert entry.row(9).plain.strip() == "八九十"
    typed(entry, "home")
    assert entry.row(9).plain.startswith("一二三")
    assert cell_len(entry.row(9).plain) == 9

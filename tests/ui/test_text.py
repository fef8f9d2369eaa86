import pytest

from tactical.ui.look.text import wrapped


@pytest.mark.parametrize("width", [9, 10, 11])
def test_a_hanging_indent_is_the_same_however_full_the_first_row_is(width):
    assert [each.plain.rstrip() for each in wrapped("nukes for Heron", width, indent=2)] == ["nukes for", "  Heron"]

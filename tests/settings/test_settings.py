import pytest

from tactical.files.finding import FileError
from tactical.settings.options import Settings, settings_path
from tactical.settings.storage import load_settings, save_settings

CHOSEN = Settings(colours="none", animation="off", keys={"undo": "pageup", "commit": "é", "help": "-"})


def write(content):
    settings_path().parent.mkdir()
    settings_path().write_bytes(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_type_it_reads_as_the_clean_one(encoding):
    typed = "Colors: Off\r\n\r\nanimations: no # mine\r\nKeys:\r\n  Undo: PgUp\r\n  commit: é\r\n  help: “-”\r\n"
    write(typed.encode(encoding))
    assert load_settings() == (CHOSEN, [])


def test_the_games_own_file_is_replaced_without_a_copy():
    assert [save_settings(each) for each in (Settings(zoom="close"), CHOSEN)] == [None, None]
    assert load_settings() == (CHOSEN, [])
    assert list(settings_path().parent.iterdir()) == [settings_path()]


@pytest.mark.parametrize("sign", "-~?,[]{}#&*!|>'\"%@`:=")
def test_a_key_that_is_a_sign_needs_no_quotes(sign):
    write(f"glyphs: ascii\r\nkeys:\r\n  undo: {sign}\r\n".encode())
    assert load_settings() == (Settings(glyphs="ascii", keys={"undo": sign}), [])


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (b"glyphs: unicode", "set twice. Line 1 is used"),
        (b"zoom: [close", "not valid YAML"),
        (b'zoom: "close', "not valid YAML"),
        (b"zoom:close", "space after each colon"),
        (b"zoom = close", "expected keys and values"),
        (b"zoom:", "no value"),
        (b"hold: null", "no value"),
        (b"version: one", "version 1"),
        (b"# caf\xe9", "UTF-8"),
    ],
)
def test_any_slip_is_named_and_the_lines_round_it_are_kept(slip, cause):
    write(b"glyphs: ascii\n" + slip + b"\nanimation: off\nkeys:\n  undo: b\n")
    settings, (problem,) = load_settings()
    assert settings == Settings(glyphs="ascii", animation="off", keys={"undo": "b"})
    assert problem.startswith(f"{settings_path()}:2: ")
    assert cause in problem


@pytest.mark.parametrize("typed", [b"keys:\n\tundo: b", b"keys:\nundo: b", b"version: 1.0\nkeys: {\n undo: b\n}"])
def test_a_slip_whose_meaning_is_clear_costs_nothing(typed):
    write(typed)
    assert load_settings() == (Settings(keys={"undo": "b"}), [])


def test_a_slip_costs_only_its_own_line():
    write(b"glyph: ascii\nzoom: close\nkeys:\n  undo: ctrl+z\n  hold: b\n  roll: b\n")
    settings, problems = load_settings()
    assert settings == Settings(zoom="close", keys={"hold": "b"})
    assert [problem.removeprefix(f"{settings_path()}:")[:24] for problem in problems] == [
        "1: unknown setting or co",
        "4: unknown key 'ctrl+z'.",
        "6: 'b' is given to both ",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"zoom: [close", "not valid YAML"),
        (b"\x00\xff\x00", "UTF-8"),
        (b"- zoom", "expected keys and values"),
        (b"version: 2\nzoom: far", "version 1 of the settings, not 2"),
        (b"#" * 2_000_000, "limit of 1 MB"),
        (b"# a note to self\n", ""),
    ],
    ids=lambda each: str(each[:12]),
)
def test_a_file_that_was_typed_or_damaged_is_explained_and_kept(content, cause):
    write(content)
    settings, problems = load_settings()
    assert (settings, [cause in problem for problem in problems]) == (Settings(), [True] if cause else [])
    assert save_settings(CHOSEN).read_bytes() == content
    assert load_settings() == (CHOSEN, [])


def test_a_folder_that_refuses_the_file_is_named():
    settings_path().parent.write_text("in the way")
    assert load_settings() == (Settings(), [])
    with pytest.raises(FileError, match="Cannot save the settings in"):
        save_settings(CHOSEN)

"""`check`, `import` and `schema`, and a player's own ships."""

import json
from dataclasses import astuple

import pytest

from tactical.cli.file_kinds import known_files
from tactical.files.finding import find
from tactical.files.home import ships_folder
from tactical.schemas.from_forms import schema_text
from tactical.ships.loading import load_ship
from tests.factories import ship_yaml
from tests.ships.warship.designs import full_cruiser, gnat, gun, warship, write

MEETING = """\
name: Meeting
round_limit: 1
sides:
  - ships: [{design: %s, at: [0, 3], speed: 1}]
  - ships: [{design: lantern, at: [0, -3]}]
"""


@pytest.fixture
def own():
    ships_folder().mkdir(parents=True)
    return ships_folder()


def meeting(folder, design):
    (path := folder / "meeting.yaml").write_text(MEETING % design)
    return path


def fitted(found):
    return [astuple(design) for design in (found.design, *(each for each, _ in found.craft))]


def test_an_import_reloads_as_the_same_ship_with_its_craft_written_in_place(tactical, tmp_path):
    write(tmp_path, gnat(), "gnat.warship.json")
    source = write(tmp_path, full_cruiser() | {"name": "No"})
    (out := tmp_path / "out").mkdir()
    assert "tern.yaml" in tactical("import", source, "--out", out).out
    theirs, ours = load_ship(str(source)), load_ship(str(out / "tern.yaml"))
    assert (ours.errors, ours.design.name, ours.craft[0][1]) == ((), "No", 2)
    assert fitted(ours) == fitted(theirs)
    assert tactical("import", source).out == (out / "tern.yaml").read_text()


def test_an_import_names_what_was_lost_in_the_file_and_on_stderr(tactical, tmp_path):
    printed = tactical("import", write(tmp_path, warship(weapons=[gun("wave-gun")])))
    assert "# tern.warship.json: weapons[1]: left out 'wave-gun'" in printed.out
    assert "wave-gun" in printed.err


def test_an_import_never_overwrites_a_file(tactical, tmp_path):
    (kept := tmp_path / "tern.yaml").write_text("mine")
    assert "exists already" in tactical("import", write(tmp_path, warship()), "-o", kept, status=1).err
    assert kept.read_text() == "mine"


def test_a_battle_names_what_its_imported_ships_lost(tactical, tmp_path):
    write(tmp_path, warship(activeMods=[{"name": "Big Guns", "version": "2"}]))
    printed = tactical("simulate", meeting(tmp_path, "tern.warship.json"), "-n", 1, "--json")
    assert json.loads(printed.out)["battles"] == 1
    assert "Big Guns" in printed.err


@pytest.mark.parametrize("imported", [False, True])
def test_a_players_own_ship_is_found_by_id_wherever_a_ship_is_accepted(tactical, tmp_path, own, imported):
    if imported:
        write(own, warship(), "Arctic Tern.warship.json")
        assert "name: Tern" in tactical("import", "arctic-tern").out
    else:
        (own / "Arctic Tern.yml").write_text(ship_yaml(name="Tern"))
    assert json.loads(tactical("ship", "arctic_tern", "--json").out)["name"] == "Tern"
    assert "ok, a ship" in tactical("check", "arctic-tern").out
    assert "Tern" in tactical("odds", "--weapon", "laser", "--target", "arctic-tern", "--range", 1).out
    assert "2 ships" in tactical("check", meeting(tmp_path, "Arctic Tern")).out
    assert "'arctic-tern'" in tactical("ship", "artic-tern", status=1).err


def test_a_players_ship_cannot_take_the_place_of_a_stock_one(own):
    (own / "lantern.yaml").write_text(ship_yaml(name="Mine"))
    assert load_ship("lantern").design.name == "Lantern"


def test_check_goes_on_past_a_bad_file_and_fails_at_the_end(tactical, tmp_path):
    (bad := tmp_path / "bad.yaml").write_text(ship_yaml(crew="grene"))
    printed = tactical("check", bad, "lantern", "first-contact", status=1)
    assert "'green'" in printed.err
    assert printed.out.count(": ok, a") == 2


@pytest.mark.parametrize("command", ["ship", "check", "import"])
def test_no_text_in_a_file_or_its_name_sends_a_control_code(tactical, tmp_path, command):
    codes = "\x1b]0;owned\x07\x9b2J\u202e"
    design = warship(name=f"[/]{codes}", role=codes, weapons=[gun(codes)], activeMods=[{"name": codes}]) | {codes: [1]}
    printed = tactical(command, write(tmp_path, design, "\x9b2J.warship.json"))
    assert "owned" in printed.out + printed.err
    assert not set("\x1b\x07\x9b\u202e") & set(printed.out + printed.err)


def test_schema_prints_either_kind_and_offers_the_nearest(tactical):
    assert tactical("schema", "Ship").out == schema_text("ship")
    assert "'scenario'" in tactical("schema", "senario", status=2).err


@pytest.mark.parametrize("name", ["“Lucky”", "‘Lucky’", "−7", "Hull #7", "1.000"])
def test_an_import_keeps_its_name_and_so_does_the_file_that_it_writes(tactical, tmp_path, name):
    source = write(tmp_path, warship(name=name))
    tactical("import", source, "-o", tmp_path)
    assert [load_ship(str(path)).design.name for path in (source, tmp_path / "tern.yaml")] == [name, name]


def test_an_edited_import_takes_the_id_and_the_original_is_still_found(tactical, own):
    write(own, warship(name="Original"), "patient_margin.warship.json")
    (own / "patient-margin.yaml").write_text(ship_yaml(name="Edited"))
    names = [
        load_ship(each).design.name for each in ("patient-margin", "patient_margin", "patient_margin.warship.json")
    ]
    assert names == ["Edited", "Edited", "Original"]
    assert "name: Original" in tactical("import", "patient-margin").out


def test_a_players_ship_with_a_stock_id_is_pointed_out(tactical, own):
    (mine := own / "lantern.yaml").write_text(ship_yaml(name="Mine"))
    assert str(mine) in tactical("check", "lantern").out
    assert str(mine) in tactical("ship", "lantern").err


@pytest.mark.parametrize("command", ["check", "import", "ship", "simulate"])
@pytest.mark.parametrize("name", ["example.altmod.json", "renamed.json"])
def test_a_mod_is_called_a_mod(tactical, tmp_path, command, name):
    mod = write(tmp_path, {"formatVersion": "1.0", "manifest": {"name": "Big Guns"}, "files": {}}, name)
    assert "this is a mod" in tactical(command, mod, status=1).err


@pytest.mark.parametrize(
    ("reference", "advice", "commands"),
    [
        ("first-contact-sample", "tactical replay", ["play", "simulate", "ship", "import"]),
        ("first-contact", "tactical play", ["resume", "replay", "review", "ship", "import", "campaign play"]),
        ("lamplighters", "tactical campaign play", ["play", "host", "pack", "replay"]),
        ("lantern", "tactical ship", ["play", "simulate", "resume", "replay"]),
    ],
)
def test_a_file_given_to_the_wrong_command_is_told_the_right_one(tactical, tmp_path, reference, advice, commands):
    path = find("file", reference, *known_files())
    for command in commands:
        for given in (reference, path):
            assert advice in tactical(*command.split(), given, status=1).err


def test_a_save_is_known_by_its_content_under_any_name(tactical, tmp_path):
    (renamed := tmp_path / "battle.txt").write_bytes(find("file", "picket-line-sample", *known_files()).read_bytes())
    assert "this is a save" in tactical("play", renamed, status=1).err
    assert "ok, a save" in tactical("check", renamed).out

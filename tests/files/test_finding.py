"""No file hides another."""

import pytest

from tactical.files.finding import FileError, by_id, find


def folder_of(folder, *names, suffixes=(".jsonl",), **more):
    for name in names:
        (folder / name).write_text(name)
    return by_id(folder, *suffixes, **more)


def test_files_that_share_an_id_are_all_listed_and_each_is_found_by_its_own_name(tmp_path):
    names = ["my battle.jsonl", "my_battle.jsonl", "My-Battle.jsonl", "Other One.JSONL"]
    files = folder_of(tmp_path, *names)
    assert sorted(path.name for path in files.values()) == sorted(names)
    for name in names[:3]:
        assert find("save", name, files).name == find("save", name.removesuffix(".jsonl"), files).name == name
    assert find("save", "other_one", files).name == "Other One.JSONL"


def test_an_id_that_could_be_either_of_two_files_names_both(tmp_path):
    with pytest.raises(FileError, match=r"could be 'my battle\.jsonl' or 'my_battle\.jsonl'"):
        find("save", "my-battle", folder_of(tmp_path, "my battle.jsonl", "my_battle.jsonl"))
    with pytest.raises(FileError, match=r"could be 'tern\.yaml' or 'tern\.yml'"):
        find("ship", "tern", folder_of(tmp_path, "tern.yaml", "tern.yml", suffixes=(".yaml", ".yml")))


def test_a_folder_takes_no_id_from_a_file(tmp_path):
    (tmp_path / "my_battle.jsonl").mkdir()
    assert folder_of(tmp_path, "my battle.jsonl") == {"my-battle": tmp_path / "my battle.jsonl"}


@pytest.mark.parametrize(("typed", "offered"), [("herron.yaml", True), ("heron.yml", True), ("hero2b.yaml", False)])
def test_a_missing_file_is_offered_only_a_name_that_is_close(tmp_path, typed, offered):
    (tmp_path / "heron.yaml").touch()
    with pytest.raises(FileError, match="no such file") as refused:
        find("ship", typed, beside=tmp_path)
    assert ("Did you mean 'heron.yaml'" in str(refused.value)) == offered

import os

from tactical.saves.folders import bundled_saves
from tactical.ui.menu import saves as saves_list


def fill(folder, names):
    folder.mkdir()
    (folder / names[0]).write_bytes(bundled_saves()["picket-line-sample"].read_bytes())
    for name in names[1:]:
        os.link(folder / names[0], folder / name)


def test_saves_whose_names_differ_only_in_spaces_and_underscores_are_both_listed(sit_down, saves):
    async def script(player):
        await player.click_text("Replays")
        assert f"1 of {2 + len(bundled_saves())}" in player.text
        seen = player.text
        await player.press("down")
        seen = "".join((seen + player.text).split())
        assert "mybattle.jsonl" in seen
        assert "my_battle.jsonl" in seen

    fill(saves, ["my battle.jsonl", "my_battle.jsonl"])
    sit_down(None, script)


def test_of_a_thousand_saves_only_those_in_sight_are_read(sit_down, saves, monkeypatch):
    read, listing = [], saves_list.listing
    monkeypatch.setattr(saves_list, "listing", lambda path: read.append(path) or listing(path))

    async def script(player):
        await player.click_text("Replays")
        await player.press("end")
        assert f"{1000 + len(bundled_saves())} of" in player.text
        assert 11 < len(read) <= 2 * 11

    fill(saves, [f"{number}.jsonl" for number in range(1000)])
    sit_down(None, script, (80, 24))


def test_a_save_that_proves_damaged_once_it_is_read_through_is_marked_in_its_row(sit_down, saves):
    async def script(player):
        await player.click_text("Replays")
        await player.until(lambda: any("►" in line and "damaged" in line for line in player.text.splitlines()))

    fill(saves, ["hurt.jsonl"])
    lines = (saves / "hurt.jsonl").read_bytes().splitlines(keepends=True)
    (saves / "hurt.jsonl").write_bytes(b"".join([*lines[:5], b"{}\n", *lines[6:]]))
    sit_down(None, script, (80, 24))

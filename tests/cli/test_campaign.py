import json

from tactical.campaign.folders import campaigns_folder, saved_runs

SHORT = """
name: Short
player: {name: Us, fleet: [{design: lantern, name: Big}], for_sale: skua}
enemy: {name: Them, designs: skua, rival: {design: skua, name: Small, commander: Nemo, crew: green}}
sectors: [{name: Near, battles: [{enemy: 16, pay: 10, places: Here}]}]
finale: {name: There, enemy: 14}
"""


def own(name, text):
    campaigns_folder().mkdir(parents=True, exist_ok=True)
    (campaigns_folder() / name).write_text(text)


def test_list_gives_the_bundled_and_ones_own_and_warns_of_a_faulty_one(tactical):
    own("short.yaml", SHORT), own("bad.yaml", "name: Bad\nplayer: 3")
    printed = tactical("campaign", "list", "--json")
    listed = [(each["id"], each["name"]) for each in json.loads(printed.out)]
    assert listed == [("back-pay", "Back Pay"), ("lamplighters", "The Lamplighters"), ("short", "Short")]
    assert "bad.yaml:" in printed.err


def test_simulate_plays_whole_runs(tactical):
    own("short.yaml", SHORT)
    words = ("campaign", "simulate", "short", "-n", 2, "--seed", 5, "--player", "cadet", "--json")
    summary = json.loads(tactical(*words).out)
    assert (summary["runs"], summary["wins"]) == (2, summary["missions"]["finale"]["won"])
    assert [each["fought"] for each in summary["battles"]] == [2, 2]


def test_a_campaign_is_checked_and_is_told_from_a_scenario(tactical):
    assert tactical("check", "back-pay").out == "back-pay: ok, a campaign of 7 battles\n"
    assert "tactical campaign play back-pay" in tactical("simulate", "back-pay", status=1).err
    assert "unknown level 'brutal'" in tactical("campaign", "simulate", "back-pay", "--level", "brutal", status=2).err


def test_play_without_a_terminal_leaves_no_run_behind(tactical):
    assert "needs a terminal" in tactical("campaign", "play", "lamplighters", status=2).err
    assert "No run is under way" in tactical("campaign", "play", status=1).err
    assert saved_runs() == []

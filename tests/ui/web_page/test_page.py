import json
import os
import re
import shutil
import subprocess
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.engine import no_order_in
from tactical.lab.review import Cause, Review, SideReview, TurningPoint
from tactical.report.moments import moments
from tactical.report.story import Story
from tactical.saves.exports import Audience, audience_for
from tactical.saves.loading import Save, read_save
from tactical.saves.save_format import VERSION, Header
from tactical.ui.web_page.page import web_page
from tests.battle.test_secrets import SECRETS
from tests.rules.test_triggers import AMBUSH, begun
from tests.saves.old_saves import old_save
from tests.ui.exported import CONTROLS, HOSTILE, skirmish, with_secrets

EVERYONE = Audience(None)


class Read(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.elements, self.words = [], ""
        self.feed(page)
        self.reel = json.loads(next(text for _, fields, text in self.elements if fields.get("id") == "reel")[0])

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs), []))

    def handle_data(self, data):
        if self.elements:
            self.elements[-1][2].append(data)
        if self.cdata_elem not in ("script", "style"):
            self.words += data

    def scenes(self):
        scene = {}
        for changes in [self.reel["opening"], *(step.get("changes", {}) for step in self.reel["steps"])]:
            scene = {name: scene.get(name, {}) | changes.get(name, {}) for name in {*scene, *changes}}
            yield {name: {key: row for key, row in rows.items() if row is not None} for name, rows in scene.items()}


def reviewed(save, says="The dice fell well"):
    sides = tuple(
        SideReview(name, 0.25 * sign, 0, 0.1) for name, sign in zip(save.state.terms.sides, (1, -1), strict=True)
    )
    shot = next(place for place, record in enumerate(save.records) if isinstance(record.event, ev.Fired))
    chances = (0.5, *[0.75] * save.state.round)
    return Review(chances, sides, (TurningPoint(1, shot, Cause.DICE, 1, 0.25, says),), 9, 9)


def hash_of(text):
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


@pytest.fixture(scope="module")
def battle():
    return skirmish()


@pytest.fixture(scope="module")
def page(battle):
    return Read(web_page(battle, EVERYONE, reviewed(battle)))


@pytest.fixture(scope="module")
def hostile_page():
    battle = skirmish(HOSTILE + CONTROLS)
    return web_page(battle, EVERYONE, reviewed(battle, HOSTILE))


def test_the_steps_lead_from_the_opening_to_where_the_battle_ended(tmp_path):
    save = read_save(old_save("carriers-finished", tmp_path))
    first, *_, last = Read(web_page(save, EVERYONE)).scenes()
    for scene, state in ((first, State.opening(save.header.setup)), (last, save.state)):
        shown = {key: (tuple(each["at"]), each["heading"]) for key, each in scene["counters"].items()}
        assert shown == {key: (each.at, each.heading.hexside) for key, each in state.ships.items() if each.on_the_map}
        assert set(scene.get("salvos", ())) == set(state.salvos)


def test_a_ship_flies_from_where_it_was_to_where_it_will_be(page):
    scenes = list(page.scenes())
    flights = [
        ([path[0], path[-1]], [scene["counters"][ship]["at"] for scene in scenes[number : number + 2]])
        for number, step in enumerate(page.reel["steps"])
        for ship, path in step.get("moves", {}).get("counters", {}).items()
    ]
    assert flights and [flown for flown, _ in flights] == [ends for _, ends in flights]


def test_key_moments_and_turning_points_lead_to_the_steps_that_show_them(battle, page):
    marks = {fields["title"]: int(fields["data-show"]) for _, fields, _ in page.elements if "data-show" in fields}
    assert len(marks) == len(moments(Story(battle.header.setup, battle.records, None).beats()))
    shot = marks["Round 1: First shot"]
    assert "fires" in json.dumps(page.reel["steps"][shot - 1]) and "fires" not in json.dumps(
        page.reel["steps"][: shot - 1]
    )
    assert [int(fields["data-play"]) for _, fields, _ in page.elements if fields.get("class") == "watch"] == [shot]
    assert marks[f"Round {battle.state.round}: The end"] == len(page.reel["steps"])


def test_the_story_can_be_read_without_scripts(battle, page):
    wanted = ["Round by round", "launched", f"after {battle.state.round} rounds", "The dice fell well", "luck +25"]
    assert [each for each in [*wanted, "Ships of Red"] if each not in page.words] == []


def test_the_page_refers_to_nothing_outside_it_and_its_policy_admits_only_its_own_code(page):
    links = [value for _, fields, _ in page.elements for name, value in fields.items() if name in ("src", "href")]
    assert links == ["#result"]
    (policy,) = (fields["content"] for _, fields, _ in page.elements if "http-equiv" in fields)
    style, script = (text[0] for tag, fields, text in page.elements if tag in ("style", "script") and not fields)
    assert policy.startswith(f"default-src 'none'; style-src {hash_of(style)}; script-src {hash_of(script)};")
    assert not re.search(r"url\(|@import|innerHTML|https?:", style + script)
    assert [fields for _, fields, _ in page.elements if "style" in fields] == []


def test_names_stay_text(hostile_page):
    tame = skirmish("x" * len(HOSTILE + CONTROLS))
    hostile, plain = Read(hostile_page), Read(web_page(tame, EVERYONE, reviewed(tame)))
    shapes = ([(tag, list(fields)) for tag, fields, _ in each.elements] for each in (hostile, plain))
    assert next(shapes) == next(shapes)
    assert HOSTILE in hostile.words and hostile.reel["sides"][0].startswith(HOSTILE)
    assert not re.search("[\x1b\x07\x9b\u202e]", hostile.words + json.dumps(hostile.reel, ensure_ascii=False))


def shared(*secret, **differences):
    save = with_secrets(*secret, **differences)
    return web_page(save, audience_for(save))


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_the_enemys_insides_change_no_byte_of_an_unfinished_battles_page(damage):
    terms = {"sensors": True, "damage": damage}
    secrets = [event for events in SECRETS.values() for event in events]
    # A launch itself is seen, so both battles have one: only the count differs.
    assert shared(secrets, **terms) == shared([ev.RoundsSpent("1", 1, 1)], **terms)


@pytest.mark.parametrize("sensors", [False, True])
def test_nor_do_its_dummy_its_concealed_gun_the_seed_or_the_files_name(sensors):
    assert shared(dummy=1, concealed="mass-cannon", seed=77, sensors=sensors) == shared(sensors=sensors)


@pytest.mark.parametrize("secret", [{"dummy": 1}, {"concealed": "mass-cannon"}, {"secret": SECRETS["systems"]}])
def test_those_secrets_do_change_the_page_of_the_side_that_knows_them(secret):
    theirs = Audience(1, "It is not over.")
    assert web_page(with_secrets(sensors=True, **secret), theirs) != web_page(with_secrets(sensors=True), theirs)


def scripted(*triggers, rounds):
    battle = begun(triggers=list(triggers), round_limit=3)
    while battle.decision and battle.state.round <= rounds:
        battle.submit(no_order_in(battle.state))
    header = Header(players=("human", "cadet"), seed=1, setup=battle.setup)
    save = Save(Path("ambush.jsonl"), header, tuple(battle.entries), battle.state, None, VERSION)
    return web_page(save, audience_for(save))


def test_an_ambush_is_not_in_the_page_until_it_is_sprung():
    assert scripted(AMBUSH, rounds=1) == scripted(rounds=1)
    sprung = Read(scripted(AMBUSH, rounds=3))
    first, *_, last = ([each["name"] for each in scene["builds"].values()] for scene in sprung.scenes())
    assert last == [*first, "Owl"] and "It is a trap!" in json.dumps(sprung.reel)


def test_a_review_is_not_shown_to_those_who_may_not_see_all(battle):
    guarded = Audience(0, "Its branch is not over.")
    assert web_page(battle, guarded, reviewed(battle)) == web_page(battle, guarded)
    assert "Ships of Red" not in web_page(battle, guarded)


def test_a_battle_that_has_not_begun_has_a_page(battle):
    unbegun = replace(battle, entries=(), state=State.opening(battle.header.setup))
    assert Read(web_page(unbegun, EVERYONE)).reel["steps"] == []


@pytest.mark.skipif(not shutil.which("chromium"), reason="It needs Chromium.")
def test_a_browser_draws_every_step_and_obeys_the_keys(hostile_page, tmp_path):
    viewer = Path(__file__).with_name("viewer.js").read_text("utf-8")
    admitted = hostile_page.replace("script-src ", f"script-src {hash_of(viewer)} ", 1)
    (path := tmp_path / "page.html").write_text(
        admitted.replace("</head>", f"<script>{viewer}</script></head>"), "utf-8"
    )
    flags = [
        "--headless",
        "--window-size=400,600",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = ["chromium", *flags, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", path.as_uri()]
    shown = Read(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode())
    seen = json.loads(next(fields["data-seen"] for tag, fields, _ in shown.elements if tag == "body"))
    first_moment = next(int(fields["data-show"]) for _, fields, _ in shown.elements if "data-show" in fields)
    assert seen["places"] == [first_moment, first_moment - 1, len(shown.reel["steps"])]
    assert seen["ended"] and seen["painted"] and seen["names"][0].startswith(HOSTILE[:18])
    assert "img" not in {tag for tag, _, _ in shown.elements}

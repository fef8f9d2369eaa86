import re
from contextlib import suppress
from random import Random

import pytest

from tactical.ships.loading import load_ship
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused, put
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.new_ships import copy_of
from tactical.ui.shipyard.drafting.ship_file import ShipFile
from tests.ui.shipyard.fiddling import fiddle
from tests.ui.shipyard.own_files import own

BY_HAND = """\
# Built for the raid é星
Hull: Frigate   # the cheapest that will do
name: 007
crew: Veteran  # old hands
troops:

weapons:
    - { type: Laser,       count: 2 }   # cheap
    # the main gun
    - mount: turret  # all round
      type: Matter Beam
      barrels: twin

power plants: {type: mass reactor, size: 12.0}
defenses: jammer, chaff
launchers:
- type: missile-rack
  load:
  - {propulsion: missile-light-pl7, warhead: plasma, guidance: mass-homing, count: 4}  # half full
engines: [
  {type: induction-engine, size: 12}  # fast
]
systems: [command-deck,  # bridge
          autosupport, multiband-radar]
# the end"""
PLANNED = """\
name: Taper
hull: corvette
weapons: [laser, matter-beam]
systems: [command-deck]
officers:
  - {name: Guns, post: Gunner, skill: 16, serves: Laser}  # Sam's
  - name: Chief  # Kim's
    post: engineer
    Skill: 14
    compartment: workshop  # always
compartments:
  - {name: Workshop, zone: a, size: 2}  # noisy
  - name: Citadel
    zone: FC  # deep inside
    holds: command deck, laser  # for now
"""
ALIASED = """\
name: Twins  # two of each
hull: frigate
weapons:
  - &gun {type: laser, mount: turret}  # first
  - *gun  # second
  - {<<: *gun, count: 2}  # third
"""


def opened(text):
    path = own("ship.yaml", "")
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return ShipFile(Blueprint(load_ship(str(path))), path)


def saved(file, place=None, value=None):
    if place:
        file.ship.change(put(file.ship.data, place, value))
    assert file.would_destroy() == ""
    file.save(file.target)
    assert load_ship(str(file.path)).form == file.ship.survey.form
    return file.path.read_bytes().decode()


@pytest.mark.parametrize(
    ("place", "value", "was", "now"),
    [
        (("hull",), "destroyer", "Frigate ", "destroyer "),
        (("name",), "No #1", "007", "'No #1'"),
        (("role",), "Raider, fast", "007\n", "007\nrole: Raider, fast\n"),
        (("troops",), 10, "troops:", "troops: 10"),
        (("crew",), None, "crew: Veteran", "# crew: Veteran"),
        (("weapons", 0, "count"), 3, "count: 2 }", "count: 3 }"),
        (("weapons", 0, "count"), None, "Laser,       count: 2 }", "Laser }"),
        (("weapons", 0, "zone"), "F", "count: 2 }", "count: 2, zone: F }"),
        (("weapons", 0), None, "- { type: Laser", "# - { type: Laser"),
        (("weapons", 1, "barrels"), None, "      barrels: twin\n", ""),
        (("weapons", 1, "mount"), None, "- mount", "- # mount"),
        (("weapons", 2), "laser", "twin\n", "twin\n    - laser\n"),
        (("defenses", 1), None, "jammer, chaff", "[jammer]"),
        (("launchers", 0, "load", 0, "count"), 8, "count: 4", "count: 8"),
        (("engines", 1), "ion-engine", "12}  # fast\n", "12},  # fast\n  ion-engine\n"),
        (("systems", 1), None, "autosupport, ", ""),
        (("systems", 3), "ladar", "radar]", "radar, ladar]"),
    ],
)
def test_a_change_touches_only_its_own_words(place, value, was, now):
    assert saved(opened(BY_HAND), place, value) == BY_HAND.replace(was, now) + "\n"


def test_a_comment_stays_with_its_entry_when_one_before_it_goes_and_it_changes():
    file = opened("name: A\nhull: frigate\nweapons:\n  - laser\n  - matter-beam  # main\n")
    file.ship.change(put(file.ship.data, ("weapons", 0), None))
    assert saved(file, ("weapons", 0, "count"), 2).endswith("weapons:\n  - {type: matter-beam, count: 2}  # main\n")


def removing(file, place):
    editing = Editing(file.ship)
    editing.go_to(place)
    editing.remove()


@pytest.mark.parametrize(("gone", "kept"), [([0], "bc"), ([1], "ac"), ([2], "ab"), ([0, 1], "b"), ([1, 0], "c")])
def test_of_entries_that_are_alike_the_one_that_is_removed_becomes_the_comment(gone, kept):
    file = opened("name: A\nhull: frigate\nweapons:\n  - laser  # a\n  - laser  # b\n  - laser  # c\n")
    for number in gone:
        removing(file, ("weapons", number))
    assert re.findall(r"(?m)^  - laser  # (.)", saved(file)) == list(kept)


def test_a_plan_and_its_officers_keep_their_comments_as_they_follow_a_change():
    file = opened(PLANNED)
    removing(file, ("weapons", 0))
    removing(file, ("compartments", 0))
    expected = PLANNED
    for was, now in {
        "laser, matter": "matter",
        ", serves: Laser": "",
        "compartment: workshop": "# compartment: workshop",
        "- {name: Workshop": "# - {name: Workshop",
        "command deck, laser": "[command-deck]",
    }.items():
        expected = expected.replace(was, now)
    assert saved(file) == expected


def test_a_copy_keeps_the_comments_of_its_original_and_leaves_it_alone():
    original = opened(PLANNED)
    assert saved(copy_of(original.ship.survey, original.path)) == PLANNED.replace("Taper", "Taper II")
    assert original.path.read_text(encoding="utf-8") == PLANNED


def test_a_change_that_is_saved_and_then_taken_back_leaves_the_file_as_it_was():
    file = opened(BY_HAND)
    saved(file, ("weapons", 0), None)
    file.ship.undo()
    assert saved(file) == BY_HAND + "\n"


def test_changing_an_anchor_does_not_change_its_aliases():
    assert saved(opened(ALIASED), ("weapons", 0, "mount"), "sponson").splitlines()[3:] == [
        "  - &gun {type: laser, mount: sponson}  # first",
        "  - {type: laser, mount: turret}  # second",
        "  - {type: laser, count: 2, mount: turret}  # third",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_keeps_its_comments_and_line_ends(encoding):
    text = f"{BY_HAND}\n".replace("\n", "\r\n")
    assert saved(opened(text.encode(encoding)), ("troops",), 5) == text.replace("troops:", "troops: 5")


def test_unsaved_work_keeps_the_comments_too():
    file = opened(BY_HAND)
    file.ship.change(file.ship.data | {"troops": 5})
    file.keep_spare()
    spare = file.path.with_name("007.unsaved.yaml")
    assert saved(ShipFile(Blueprint(load_ship(str(spare))), spare)) == BY_HAND.replace("troops:", "troops: 5") + "\n"


def test_it_asks_first_when_the_layout_cannot_be_kept():
    file = opened("<<: {name: A, hull: frigate}  # merged\n")
    file.ship.change(file.ship.data | {"troops": 5})
    assert "keep its comments" in file.would_destroy()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("text", [BY_HAND, ALIASED, PLANNED], ids=["by hand", "aliased", "planned"])
def test_no_comment_is_lost_whatever_is_done(text, seed):
    file, dice = opened(text), Random(seed)
    editing = Editing(file.ship)
    for _ in range(12):
        with suppress(Refused):
            fiddle(editing, dice.randrange(60), dice.choice(["enter", "step", "remove"]), dice.randrange(200), "a #b")
    after = saved(file)
    assert [comment for comment in re.findall("#.*", text) if comment not in after] == []

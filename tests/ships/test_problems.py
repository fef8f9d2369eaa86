"""Each construction rule, told with its place in the file and its remedy."""

import pytest

from tactical.files.finding import FileError
from tests.factories import rack, ship_yaml, survey_of, turret

TANK = {"type": "fuel-tank", "size": 30, "zone": "F"}
MINES = {"propulsion": "mine-light", "warhead": "plasma", "guidance": "em-homing", "count": 7}
BOMB = {"propulsion": "bomb-light", "warhead": "plasma", "guidance": "em-homing"}
WASPS = [{"design": "wasp", "count": 9}]
ERRORS = [
    ({"weapons": [turret(count=9)]}, "hull", "pick a larger hull"),
    ({"hull": "scout", "armor": "alloy-heavy"}, "armor", "Pick a lighter armor"),
    ({"plating": ["FP"]}, "plating[1]", "Choose from: F, FC"),
    ({"progress_level": 7}, "power_plants[1]", "pick an older item"),
    ({"tech_tracks": ["Q", "G", "P"], "weapons": [turret()]}, "weapons[1]", "A (antimatter). Add it to tech_tracks"),
    ({"tech_tracks": ["Q", "G", "P"], "launchers": [rack(warhead="mrb")]}, "launchers[1].load[1]", "D (dark matter)"),
    ({"weapons": [{"type": "matter-beam", "count": 4}]}, "weapons", "Move some to another arc"),
    ({"weapons": [{"type": "tractor-beam", "mount": "fixed"}]}, "weapons[1].mount", "Pick another mount"),
    ({"weapons": [turret(mount="bank")]}, "weapons[1].mount", "PL 8 and up"),
    ({"weapons": [turret(mount="sponson")]}, "weapons[1].arcs", "Name fewer"),
    ({"weapons": [turret(arcs=["port", "zero-port"])]}, "weapons[1].arcs", "Leave it out"),
    ({"weapons": [turret(rapid=True)]}, "weapons[1].rapid", "Leave rapid out"),
    ({"weapons": [turret(components=2)]}, "weapons[1].components", "Leave components out"),
    ({"weapons": [turret("accelerator", rounds=9)]}, "weapons[1].rounds", "add extra"),
    ({"weapons": [turret(size=3)]}, "weapons[1].size", "Use count"),
    ({"weapons": [turret(zone="A")]}, "weapons[1].zone", "Use one of F, FC"),
    ({"weapons": [turret(zone="FP")]}, "weapons[1].zone", "It has F, FC"),
    ({"weapons": [turret(sections=["F", "FC"])]}, "weapons[1].sections", "Use zone"),
    ({"launchers": [rack(5)]}, "launchers[1].load", "Carry fewer"),
    ({"launchers": [rack(extra=1)]}, "launchers[1].extra", "Use count"),
    ({"launchers": [rack(type="bomb-bay")]}, "launchers[1].load[1]", "Load it with bombs"),
    ({"launchers": [rack(warhead="matter")]}, "launchers[1].load[1]", "Pick a heavier missile"),
    ({"launchers": [rack(guidance=None)]}, "launchers[1].load[1]", "Add one"),
    ({"launchers": [{"type": "bomb-rack", "load": [BOMB]}]}, "launchers[1].load[1]", "Leave it out"),
    ({"engines": [{"type": "particle-impulse", "size": 3}]}, "engines[1].size", "at least 4"),
    ({"systems": [{"type": "jump-drive", "size": 15}]}, "systems[4].size", "at least 16"),
    ({"systems": [TANK, TANK]}, "systems[5].zone", "Move some to another zone"),
    ({"systems": ["cockpit"]}, "systems[4]", "Use a command-deck"),
    ({"systems": ["tac-control-good"]}, "systems[4]", "computer-core-good or better"),
    (
        {"weapons": [turret()], "systems": [{"type": "attack-computer", "serves": "matter-beam"}]},
        "systems[4].serves",
        "Use a fire control",
    ),
    ({"systems": [{"type": "attack-computer", "serves": "ladar"}]}, "systems[4].serves", "Name a weapon"),
    ({"systems": [{"type": "ladar", "arcs": ["port", "aft"]}]}, "systems[4].arcs", "raise the count"),
    ({"systems": [{"type": "hangar", "size": 20, "craft": WASPS}]}, "systems[4].craft", "enlarge it"),
    ({"systems": [{"type": "cargo-hold", "craft": WASPS}]}, "systems[4].craft", "Move them"),
]
WARNINGS = [
    ({"defenses": [{"type": "deflection-inducer", "count": 7}]}, "defenses[1].count", "needs 8 and has 7"),
    ({"defenses": ["jammer", "stealth-shield"]}, "defenses[1]", "cannot run together"),
    ({"defenses": ["ablative-shield-generator"]}, "defenses[1]", "capacitor"),
    ({"launchers": ["missile-rack"]}, "launchers[1]", "Give it a load"),
    ({"launchers": [{"type": "minelayer", "load": [MINES]}]}, "launchers[1].load[1]", "Carry whole patterns"),
    ({"power_plants": [{"type": "mass-reactor", "size": 2}]}, "power_plants", "Enlarge the plants"),
    ({"power_plants": [{"type": "mass-reactor", "size": 45, "zone": "A"}]}, "power_plants[1]", "limit of 44"),
    ({"engines": [{"type": "induction-engine", "size": 7}]}, "engines", "Give them 8"),
    ({"systems": ["stardrive"]}, "systems[4]", "mass-reactor"),
    ({"troops": 20, "systems": [{"type": "crew-bunkroom", "count": 4}]}, "systems", "80 of the 100"),
]


def told(problems, place, remedy):
    return any(f": {place}: " in problem and remedy in problem for problem in problems)


@pytest.mark.parametrize(("fields", "place", "remedy"), ERRORS)
def test_a_breach_is_an_error(fields, place, remedy):
    errors = survey_of(ship_yaml(**fields)).errors
    assert told(errors, place, remedy), errors


@pytest.mark.parametrize(("fields", "place", "remedy"), WARNINGS)
def test_what_is_legal_but_unwise_is_a_warning(fields, place, remedy):
    found = survey_of(ship_yaml(**fields))
    assert found.errors == ()
    assert told(found.warnings, place, remedy), found.warnings


def test_any_one_of_an_items_tech_tracks_will_do():
    assert survey_of(ship_yaml(tech_tracks=["quantum", "G", "M"], launchers=[rack()])).errors == ()


def test_all_problems_are_told_at_once_each_on_its_line():
    found = survey_of(
        "name: Wreck\n"
        "hull: scout\n"
        "armor: alloy-heavy\n"
        "weapons:\n"
        "  - {type: laser, mount: bank}\n"
        "  - {type: graser, mount: turret, barrels: 2, rapid: true}\n"
        "systems:\n"
        "  - nav-control-good\n"
    )
    assert sorted(error.split(": ")[:2] for error in found.errors) == [
        ["test.yaml:2", "hull"],
        ["test.yaml:3", "armor"],
        ["test.yaml:5", "weapons[1].mount"],
        ["test.yaml:6", "weapons[2].rapid"],
        ["test.yaml:7", "systems"],
        ["test.yaml:8", "systems[1]"],
    ]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "name: it cannot be blank."),
        ({"name": "n" * 201}, "name: past the limit of 200 characters."),
        ({"engines": [{"type": "induction-engine", "size": 50_000}]}, "size: the limit is 30,000, not '50000'."),
    ],
)
def test_a_value_past_its_bounds_is_refused_in_plain_words(fields, cause):
    with pytest.raises(FileError) as refusal:
        survey_of(ship_yaml(**fields))
    assert str(refusal.value).endswith(cause)

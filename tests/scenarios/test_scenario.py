"""Ships and scenarios as people type them."""

import pytest

from tactical.files.finding import FileError
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import find_scenario, load_scenario
from tactical.ships.loading import load_ship, stock_ships

SHIP = """\
name: Heron
hull: heavy-cruiser
progress_level: 7
crew: veteran  # or green
armor: neutronite-medium
power_plants:
  - {type: mass-reactor, size: 30, count: 2}
engines:
  - {type: induction-engine, size: 20, count: 2}
weapons:
  - {type: matter-beam, mount: turret, barrels: 2, arcs: [forward, port, starboard], zone: FC}
  - {type: plasma-cannon, mount: turret, rapid: true, arcs: [port, starboard, aft], count: 2}
  - {type: tractor-beam, arcs: [forward], count: 3}
launchers:
  - plasma-missile-rack
  - type: missile-rack
    count: 2
    load:
      - {propulsion: missile-medium-pl7, warhead: mrb, guidance: mass-homing, count: 3}
defenses: [deflection-inducer, defense-network, jammer]
systems:
  - command-deck
  - computer-core-good
  - {type: fire-control-good, serves: matter-beam}
  - {type: multiband-radar, count: 4}
  - autosupport
"""
SCENARIO = """\
name: Meeting
briefing: Two cruisers.
rules: {damage: compartments, sensors: true}
round_limit: 12
map:
  radius: 20
  terrain:
    - {type: asteroid, at: [0, 0]}
sides:
  - name: Gold
    ships:
      - {design: heron.yaml, name: Ash, at: [-8, 4], heading: NE, speed: 2}
  - name: Green
    ships:
      - {design: heron.yaml, name: Elm, at: [8, -4], heading: SW, speed: 3, crew: crack}
"""


@pytest.fixture
def load(tmp_path):
    def load(scenario=SCENARIO, ship=SHIP, encoding="utf-8"):
        (tmp_path / "heron.yaml").write_bytes(ship.encode(encoding))
        (tmp_path / "meeting.yaml").write_bytes(scenario.encode(encoding))
        return load_scenario(str(tmp_path / "meeting.yaml"))

    return load


@pytest.fixture
def refusal(load, tmp_path):
    def refusal(*texts, **named):
        with pytest.raises(FileError) as refused:
            load(*texts, **named)
        return str(refused.value).replace(str(tmp_path), "")

    return refusal


def content(setup):
    return setup.terms, setup.ships, [(each.hull, each.systems, each.compartments) for each in setup.designs]


def test_a_scenario_sets_its_terms_and_places_its_ships(load):
    setup = load()
    terms = setup.terms
    assert (terms.sides, terms.sensors, terms.round_limit, terms.chart.radius) == (
        ("Gold", "Green"),
        True,
        12,
        20,
    )
    assert terms.chart.asteroids == {(0, 0)}
    assert [(ship.name, ship.side, ship.at, ship.heading, ship.speed, ship.crew_score) for ship in setup.ships] == [
        ("Ash", 0, (-8, 4), "NE", 2, 14),
        ("Elm", 1, (8, -4), "SW", 3, 16),
    ]


def test_a_count_repeats_an_entry_and_a_load_is_for_each_launcher(load):
    (ship,) = load().designs
    assert (ship.weapon_barrels, ship.power_generated, ship.acceleration) == (7, 210, 2)
    assert [(each.warhead.id, each.count) for _, each in ship.loads] == [
        ("plasma", 8),
        ("mrb", 3),
        ("mrb", 3),
    ]
    assert ship.systems[0].zone == "FC"


def test_only_a_name_sides_designs_and_places_are_required_and_a_design_may_be_written_in_place(load):
    setup = load(
        "name: Bare\nsides:\n"
        "  - ships: [{design: kestrel, at: [0, 5]}]\n"
        "  - ships: [{design: {name: Gig, hull: scout, systems: [cockpit]}, at: [0, -5]}]\n"
    )
    terms = setup.terms
    assert (terms.chart.radius, terms.round_limit, terms.damage, terms.sensors) == (
        30,
        30,
        "compartments",
        False,
    )
    assert [(ship.heading, ship.speed) for ship in setup.ships] == [("N", 0), ("S", 0)]
    assert setup.ships[1].name == "Gig"


def respelled(text):
    for clean, typed in {
        "matter-beam": "Matter Beam",
        "heavy-cruiser": "heavy_cruiser",
        "power_plants": "Power Plants",
        "round_limit": "Round-Limit",
        "heading: NE": "Heading: north-east",
        "heading: SW": "heading: sw",
        "zone: FC": "zone: fc",
        "turret": "TURRET",
        "forward": "Forward",
        "crack": "Crack",
        "sensors: true": "sensors: True",
    }.items():
        text = text.replace(clean, typed)
    return text


@pytest.mark.parametrize(
    "typed",
    [
        respelled,
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\n\n" + text.replace("\n", "  \n\n"),
        lambda text: "---\n" + text.rstrip(),
        lambda text: text.replace(": ", ":\N{NO-BREAK SPACE}").replace("-beam", "-\N{ZERO WIDTH SPACE}beam"),
        lambda text: text.replace("-8", "\N{MINUS SIGN}8").replace("Ash", "“Ash”"),
    ],
    ids=["case and spacing", "BOM", "CRLF", "blank lines", "document mark", "web page", "word processor"],
)
def test_a_file_as_typed_reads_the_same_as_the_clean_one(load, typed):
    assert content(load(typed(SCENARIO), typed(SHIP))) == content(load())


@pytest.mark.parametrize("name", ["No", "007", "1.10", "1.000", "null", "true", "2001-01-01", "Ærø", "大和", "Звезда"])
def test_a_name_stays_as_it_was_typed(load, name):
    setup = load(SCENARIO.replace("Ash", name), SHIP.replace("Heron", name))
    assert setup.ships[0].name == setup.designs[0].name == name


def test_control_codes_are_dropped_from_names(load):
    assert load(SCENARIO.replace("Ash", '"A\\e[31ms\\a\\x9bh"')).ships[0].name == "Ash"


def test_an_accent_is_the_same_joined_to_its_letter_or_apart(load):
    objective = "  - name: Green\n    objectives: {type: destroy, ships: Fr\u00eane}"
    setup = load(SCENARIO.replace("Ash", "Fre\u0302ne").replace("  - name: Green", objective))
    assert setup.terms.objectives[0].ships == (setup.ships[0].id,)


def test_utf_16_reads_the_same_even_where_two_letters_hold_the_bytes_of_a_no_break_space(load):
    assert load(SCENARIO.replace("Ash", "스토"), encoding="utf-16").ships[0].name == "스토"


@pytest.mark.parametrize(("engines", "speed"), [("", 0), (", engines: {type: induction-engine, size: 10}", 2)])
def test_a_station_given_a_speed_starts_at_rest_with_a_notice_unless_it_has_engines(load, tmp_path, engines, speed):
    setup = load(ship=f"{{name: Post, hull: light-post, systems: command-deck{engines}}}")
    notices = find_scenario(str(tmp_path / "meeting.yaml")).notices
    assert setup.ships[0].speed == speed
    assert any("meeting.yaml:12" in notice and "at rest" in notice for notice in notices) == (not speed)


@pytest.mark.parametrize(
    ("clean", "typed", "told"),
    [
        ("type: matter-beam", "type: mater-beam", ["heron.yaml:11", "mater-beam", "'matter-beam'"]),
        ("heavy-cruiser", "heavy-crusier", ["heron.yaml:2", "'heavy-cruiser'"]),
        ("barrels: 2", "barels: 2", ["heron.yaml:11", "barels", "'barrels'"]),
        ("barrels: 2", "barrels: 5", ["heron.yaml:11", "barrels", "4"]),
        ("size: 30", "size: lots", ["heron.yaml:7", "size", "number"]),
        ("size: 30", "size: .nan", ["heron.yaml:7", "size"]),
        ("count: 3}\nlaunchers", "count: -1}\nlaunchers", ["heron.yaml:13", "count"]),
        ("warhead: mrb", "warhead: mbr", ["heron.yaml:19", "'mrb'"]),
        ("crew: veteran", "hull: scout", ["heron.yaml:4", "repeated", "hull"]),
        ("progress_level: 7", "Name: Again", ["heron.yaml:3", "repeated", "name"]),
        ("  - autosupport", "\t- autosupport", ["heron.yaml:26", "tabs"]),
        ("zone: FC", "zone: Q", ["heron.yaml:11", "zone Q"]),
        ("round_limit", "round_limt", ["meeting.yaml:4", "'round_limit'"]),
        ("heading: NE", "heading: E", ["meeting.yaml:12", "heading"]),
        ("at: [-8, 4], ", "", ["meeting.yaml:12", "at", "required"]),
        ("at: [-8, 4]", "at: [-8]", ["meeting.yaml:12", "[q, r]"]),
        ("at: [-8, 4]", "at: [-21, 4]", ["meeting.yaml:12", "off the map"]),
        ("speed: 2", "speed: 1001", ["meeting.yaml:12", "1,000"]),
        ("speed: 2", "speed: -1", ["meeting.yaml:12", "speed"]),
        ("radius: 20", "radius: 1001", ["meeting.yaml:6", "1,000"]),
        ("type: asteroid", "type: astroid", ["meeting.yaml:8", "'asteroid'"]),
        ("damage: compartments", "damage: compartmnts", ["meeting.yaml:3", "compartments"]),
        ("heron.yaml, name: Elm", "egret.yaml, name: Elm", ["meeting.yaml:15", "egret.yaml"]),
        ("name: Green", "name: gold", ["meeting.yaml:13", "both sides"]),
        (
            "sides:\n",
            "sides:\n  - ships: [{design: heron.yaml, at: [1, 1]}]\n",
            ["meeting.yaml:9", "two sides"],
        ),
        ("speed: 2}", "speed: 2", ["meeting.yaml:", "YAML"]),
        ("name: Heron", "```yaml\nname: Heron", ["heron.yaml:1", "Remove the ```"]),
        ("name: Heron", "name: *Heron*", ["heron.yaml:1", "Put quotes"]),
        ("name: Heron", "name: !Bang Bang", ["heron.yaml:1", "tag", "quotes"]),
        ("name: Heron", "name: !!python/object/apply:os.getcwd []", ["heron.yaml:1", "tag"]),
        ("hull: heavy", "hull:heavy", ["heron.yaml:2", "space after the colon"]),
        ("- command-deck", "-command-deck", ["heron.yaml:22", "space after the hyphen"]),
        ("- autosupport", "- laser", ["heron.yaml:26", "belongs under weapons"]),
        ("round_limit: 12", "round_limit: 1.000", ["meeting.yaml:4", "could mean 1 or 1000"]),
        ("size: 30", "size: 2.500", ["heron.yaml:7", "could mean 2.5 or 2500"]),
        ("at: [-8, 4]", "at: [-1.000, 4]", ["meeting.yaml:12", "could mean"]),
        ("name: Heron", "name: Heron #2", ["heron.yaml:1", '"Heron #2"']),
        ("round_limit: 12", "damage: tracks", ["meeting.yaml:4", "belongs under rules"]),
        ("size: 30", "size: 30,5", ["heron.yaml:7", "write 1.5"]),
        ("crew: veteran", f"plating: [{'F,' * 2001}]", ["heron.yaml:4", "2,000"]),
        ("name: Green", "objectives: {type: hold, at: [21, 0], rounds: 1}", ["meeting.yaml:13", "off the map"]),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(refusal, clean, typed, told):
    message = refusal(SCENARIO.replace(clean, typed), SHIP.replace(clean, typed))
    assert [part for part in told if part not in message] == [], message


@pytest.mark.parametrize("text", ["", "# nothing\n", "just words", "- a\n- list\n", "name: \x00", "name: *lost"])
def test_a_file_that_is_no_scenario_is_refused_by_name(refusal, text):
    assert "meeting.yaml" in refusal(text)


def test_a_number_that_can_mean_only_one_thing_is_read(load):
    setup = load(SCENARIO.replace("limit: 12", "limit: 12.0"), SHIP.replace("size: 30", "size: 30.125"))
    assert (setup.terms.round_limit, max(each.size for each in setup.designs[0].systems)) == (12, 30.125)


@pytest.mark.parametrize(
    ("scenario", "ship"),
    [
        (
            "hue: red\n" + SCENARIO.replace("speed: 2", "speed: x").replace("name: Meeting", "x: 1") + "name: []",
            SHIP,
        ),
        (SCENARIO.replace("[8, -4]", "[80, 0]").replace("[-8, 4]", "[80, 0]").replace("Green", "Gold"), SHIP),
        (SCENARIO, "name: Gig\nsystems: [cockpit]\nweapons: {type: laser, zone: Q}\nplating: Q\nhull: destroyer"),
    ],
    ids=["form", "set-up", "construction"],
)
def test_mistakes_are_listed_from_the_top_of_the_file_down(refusal, scenario, ship):
    lines = [int(problem.split(":")[1]) for problem in refusal(scenario, ship).splitlines()]
    assert len(set(lines)) >= 3
    assert lines == sorted(lines)


def test_a_file_in_another_encoding_is_told_to_use_utf_8(refusal):
    assert "UTF-8" in refusal(SCENARIO.replace("Ash", "Frêne"), encoding="latin-1")


def test_speed_and_radius_may_be_1000(load):
    setup = load(SCENARIO.replace("speed: 2", "speed: 1000").replace("radius: 20", "radius: 1000"))
    assert (setup.ships[0].speed, setup.terms.chart.radius) == (1000, 1000)


def test_a_battle_has_at_most_500_ships_each_with_its_own_mark(load, refusal):
    def fleet(count):
        return SCENARIO.replace(
            "  - name: Green", "      - {design: heron.yaml, at: [1, 1]}\n" * count + "  - name: Green"
        )

    assert len({ship.id for ship in load(fleet(498)).ships}) == 500
    assert "500" in refusal(fleet(499))


def test_a_file_over_2_mb_is_refused(refusal):
    assert "2 MB" in refusal(SCENARIO + "#" * 2_200_000)


def test_aliases_and_nesting_cannot_expand_past_the_limits(refusal):
    layers = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 10)]
    assert "limit" in refusal("\n".join(["a0: &a0 x", *layers]))
    assert "limit" in refusal("name: " + "[" * 50 + "]" * 50)
    assert "nest" in refusal("name: " + "[" * 5000 + "]" * 5000)


def test_an_alias_within_the_limits_is_read(load):
    aliased = SCENARIO.replace("speed: 2", "speed: &pace 2").replace("speed: 3", "speed: *pace")
    assert [ship.speed for ship in load(aliased).ships] == [2, 2]


def test_a_mistyped_bundled_id_is_offered_the_nearest():
    name = next(iter(bundled_scenarios()))
    with pytest.raises(FileError, match=f"'{name}'"):
        load_scenario(name[:-1])


@pytest.mark.parametrize("ship", stock_ships())
def test_every_stock_ship_is_legal(ship):
    assert load_ship(ship).errors == ()


@pytest.mark.parametrize("scenario", bundled_scenarios())
def test_every_bundled_scenario_loads_with_ships_on_both_sides(scenario):
    assert {ship.side for ship in load_scenario(scenario).ships} == {0, 1}

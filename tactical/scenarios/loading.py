"""From a scenario file to a battle's set-up."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tactical.battle.setup import SIDES, Chart, Deployment, Setup, Terms, Terrain, Trigger, enemy_of
from tactical.files.finding import FileError, find
from tactical.files.forms import Document, Place
from tactical.hexes import Hex
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.designs import Designs, by_line, shared_design_problems
from tactical.scenarios.fleets import Fleets
from tactical.scenarios.form import MOST_SHIPS, ScenarioForm
from tactical.scenarios.minefields import read_minefields
from tactical.scenarios.objectives import read_objectives
from tactical.scenarios.own import files_among_scenarios
from tactical.scenarios.playability import out_of_reach
from tactical.scenarios.triggers import TriggerReader, side_called
from tactical.ships.loading import Survey
from tactical.ships.warship import is_warship
from tactical.ships.warship.file import A_MOD, is_mod

_SIDE_NAMES = ("Blue", "Orange")
_SMALL_PLANET = 2
_A_SHIP = "this is a ship, and a scenario is wanted here. Name it as a design in one, or pick it in a skirmish."


class Scenario(NamedTuple):
    setup: Setup
    warnings: tuple[str, ...]
    notices: tuple[str, ...]
    """The warnings that say where the battle is not as its files have it."""


def load_scenario(reference: str) -> Setup:
    return find_scenario(reference).setup


def find_scenario(reference: str) -> Scenario:
    return read_scenario(Document.read(scenario_path(reference)))


def scenario_path(reference: str) -> Path:
    """Of the scenario that an id or a path names. A bundled id wins over one of the player's own."""
    path = find("scenario", reference, bundled_scenarios(), files_among_scenarios())
    if is_warship(path):
        raise FileError(f"{path}: {A_MOD if is_mod(path) else _A_SHIP}")
    return path


def set_up(document: Document, at_hand: Mapping[str, Survey] | None = None) -> Setup:
    """`at_hand` has ships that need not be read again, by the references that the document uses."""
    return read_scenario(document, at_hand).setup


def read_scenario(document: Document, at_hand: Mapping[str, Survey] | None = None) -> Scenario:
    if document.root.child("hull") and not document.is_scenario:
        raise FileError(document.locate((), _A_SHIP))
    built = Designs(document, at_hand or {})
    form = document.fill(ScenarioForm, built.edition)
    if sum(len(each.ships) for each in form.sides) + sum(len(each.ships) for each in form.triggers) > MOST_SHIPS:
        raise FileError(document.locate(("sides",), f"more than the limit of {MOST_SHIPS} ships."))
    setup, problems = _set_up(form, built)
    if errors := [(place, document.locate(place, cause)) for place, cause in problems] + built.errors:
        raise FileError(*by_line(document, errors))
    notices = built.notices + [(place, document.locate(place, cause)) for place, cause in out_of_reach(form, setup)]
    return Scenario(setup, by_line(document, notices + built.warnings), by_line(document, notices))


def _set_up(form: ScenarioForm, built: Designs) -> tuple[Setup, list[tuple[Place, str]]]:
    terms = _terms(form)
    problems = _terms_problems(form, terms) + shared_design_problems(built.document)
    if form.winner_at_limit:
        try:
            terms = replace(terms, winner_at_limit=side_called(form.winner_at_limit, terms.sides))
        except ValueError as error:
            problems.append((("winner_at_limit",), str(error)))
    fleets, ships = Fleets(built, terms), list[Deployment]()
    for side in SIDES:
        enemies = [Hex(*each.at) for each in form.sides[enemy_of(side)].ships]
        ships += fleets.deploy(("sides", side, "ships"), form.sides[side].ships, side, enemies)
    minefields, mislaid = read_minefields(form, terms.chart, built.edition)
    triggers: tuple[Trigger, ...] = ()
    if not built.errors:  # or the names of faulty ships would seem unknown
        for side in SIDES:
            where = ("sides", side, "objectives")
            objectives, unclear = read_objectives(where, form.sides[side].objectives, side, ships, terms.chart.radius)
            terms = replace(terms, objectives=terms.objectives + objectives)
            problems += unclear
        reader = TriggerReader(terms, ships, fleets)
        triggers = reader.read(form.triggers)
        problems += reader.problems
    built.check_unused()
    setup = Setup(
        terms=terms, designs=tuple(built.designs), ships=tuple(ships), minefields=minefields, triggers=triggers
    )
    everyone = ships + setup.reserves
    if sum(ship.craft for ship in everyone) > 10 * MOST_SHIPS or len(everyone) > MOST_SHIPS:
        problems.append((("sides",), f"with their craft, more than the limit of {MOST_SHIPS} ships and squadrons."))
    return setup, problems + fleets.problems + mislaid


def _terms(form: ScenarioForm) -> Terms:
    terrain = tuple(
        Terrain(
            each.type,
            Hex(*each.at),
            each.size or _SMALL_PLANET if each.type == "planet" else each.radius or 0,
            each.air,
        )
        for each in form.map.terrain
    )
    return Terms(
        name=form.name,
        briefing=form.briefing.strip(),
        sides=(form.sides[0].name or _SIDE_NAMES[0], form.sides[1].name or _SIDE_NAMES[1]),
        damage=form.rules.damage,
        sensors=form.rules.sensors,
        round_limit=form.round_limit,
        chart=Chart(form.map.radius, terrain),
    )


def _terms_problems(form: ScenarioForm, terms: Terms) -> list[tuple[Place, str]]:
    problems: list[tuple[Place, str]] = []
    if terms.sides[0].casefold() == terms.sides[1].casefold():
        problems.append((("sides", 1, "name"), f"both sides are called '{terms.sides[0]}'. Rename one."))
    for index, each in enumerate(form.map.terrain):
        place = ("map", "terrain", index)
        if not terms.chart.holds(Hex(*each.at)):
            problems.append(((*place, "at"), f"{list(each.at)} is off the map, whose radius is {terms.chart.radius}."))
        if each.size and each.type != "planet":
            problems.append(
                ((*place, "size"), "only a planet has a size. A field of debris or asteroids has a radius.")
            )
        if each.radius and each.type == "planet":
            problems.append(((*place, "radius"), "a planet has a size, small or medium, and no radius."))
    return problems

"""What the soak asks of the things that are made from a finished battle's save."""

import json

from tactical.battle.setup import SIDES
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.review import review, telling
from tactical.saves.exports import Audience
from tactical.scenarios.loading import set_up
from tactical.scenarios.sequel import Sequel
from tactical.scenarios.survivors import survivors
from tactical.ui.web_page.page import web_page
from tests.factories import document


def assert_survivors_fight_again(save):
    sequel = Sequel(save.header.setup, save.state)
    assert not [remark for remark in sequel.remarks if "as near as" in remark], "a design is not written as it was"
    opening = State.opening(set_up(document(sequel.text)))
    fielded = {ship.origin.identity: ship for ship in opening.ships.values()}
    for ship, entry in survivors(save.state):
        if ship.status not in (Status.STRUCK, Status.CAPTURED):
            again = fielded[entry["id"]]
            assert again.craft == ship.craft, "a squadron changes its size"
            assert ship.craft > 1 or _scars(again) == _scars(ship), "a survivor is not as it ended"
    Battle(opening, SeededDice(0)).begin()
    set_up(document(_with_prizes(sequel.text)))


def _scars(ship):
    return ship.health, ship.compartments.lost, ship.weapons.rounds_left, ship.crew_dead


def _with_prizes(text):
    """As the file tells its reader to field them."""
    lines = [line for line in text.splitlines() if "To field it" not in line]
    return "\n".join(line.replace("# ", "", 1) if line.startswith("      # ") else line for line in lines)


def assert_page_is_written(save):
    assert web_page(save, Audience(None))
    for side in SIDES:
        page = web_page(save, Audience(side, "It has secrets."))
        for trigger in save.header.setup.triggers:
            if trigger.message_for not in (None, side) or trigger.id in {each.id for each in save.state.triggers}:
                assert trigger.message not in page, "a side's page has a message that it was not shown"


def assert_review_adds_up(save):
    found, winner = review(save), save.state.outcome.winner
    assert len(found.win_chance) == save.state.round + 1, "the review lacks a round"
    assert all(0 <= chance <= 1 for chance in found.win_chance)
    assert found.win_chance[-1] == {0: 1, 1: 0, None: 0.5}[winner], "the review ends on another result"
    assert all(side.given_away >= 0 for side in found.sides)
    json.dumps(telling.as_json(found), allow_nan=False)
    assert web_page(save, Audience(None), found)

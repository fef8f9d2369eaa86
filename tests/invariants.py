"""One random battle, played with every invariant checked. The tests run a few, and the soak benchmark thousands."""

from dataclasses import replace
from pathlib import Path
from random import Random

from tactical.ai import BOTS
from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.battle.view import has_secrets, view_for
from tactical.condition import condition_of, condition_with
from tactical.dice import SeededDice
from tactical.engine import Battle, decision_in
from tactical.report.story import Story
from tactical.report.triggers import foretold
from tactical.saves.loading import parse_save
from tactical.saves.save_format import Header, Lines
from tactical.ships.design import LARGEST_SQUADRON
from tests import afterwards
from tests.factories import change
from tests.random_fleets import LARGE, LONG, SHORT, random_fleets
from tests.random_play import random_order

RANDOM = "random"
_MOST_DECISIONS_A_ROUND = 200
AFTERWARDS = {
    "survivors": (3, afterwards.assert_survivors_fight_again),
    "page": (7, afterwards.assert_page_is_written),
    "review": (19, afterwards.assert_review_adds_up),
}
"""Each is tried on one battle in so many."""


def shape_of(seed):
    if seed % 47 == 46:
        return LARGE
    return LONG if seed % 23 == 22 else SHORT


def afterwards_of(seed):
    return [name for name, (every, _) in AFTERWARDS.items() if seed % every == 1]


def players_of(seed):
    """Half of all battles have a bot on one side or both."""
    random = Random(f"players {seed}")
    return (RANDOM, RANDOM) if random.random() < 0.5 else tuple(random.sample([RANDOM, *BOTS, *BOTS], 2))


def soak(seed):
    """Play one battle, raising at any fault, and give its set-up and records."""
    setup, players, random = random_fleets(seed, shape_of(seed)), players_of(seed), Random(seed)
    battle, entries = Battle(State.opening(setup), SeededDice(seed)), []
    steadiness = random.choice([0.1, 0.25, 0.95])
    quitter, gives_up_in = random.choice(SIDES), random.randint(1, 5 * setup.terms.round_limit)
    battle.subscribe(entries.append)
    battle.begin()
    while decision := battle.decision:
        assert len(entries) < _MOST_DECISIONS_A_ROUND * setup.terms.round_limit, "the battle does not end"
        assert_sane(setup, battle.state)
        view, player = battle.view(decision.side), players[decision.side]
        assert all(decision.side in each.known_to for each in view.triggers), "the view has a secret trigger"
        assert len(foretold(view)) <= len(view.triggers)
        assert decision_in(view) == decision, "the view asks something else"
        order = random_order(random, view, decision, steadiness) if player == RANDOM else BOTS[player](view, decision)
        if decision.side == quitter and view.round == gives_up_in and quitter not in view.withdrawing:
            order = replace(order, give_up=random.choice(["withdraw", "withdraw", "withdraw", "concede"]))
        battle.submit(order)
    assert_sane(setup, battle.state)
    records = [record for entry in entries for record in entry.records]
    _assert_secrets_are_kept(setup, records)
    header = Header(players=("human", "human"), seed=seed, setup=setup)
    save = parse_save(Path("soak.jsonl"), bytes(Lines(header, entries).content))
    _assert_the_save_goes_on_the_same(save, entries, battle.state)
    for side in SIDES:
        assert Story(setup, records, side).beats()[-1].event == records[-1].event, "the log does not reach the end"
    for name in afterwards_of(seed):
        AFTERWARDS[name][1](save)
    return setup, records


def assert_sane(setup, state):
    for ship in state.ships.values():
        assert ship.speed >= 0 and not (ship.berth.landed and ship.speed)
        assert 0 <= ship.defenses.charge <= condition_of(ship).capacity
        assert min(*ship.weapons.rounds_left, *ship.damage.boxes, ship.troops) >= 0
        assert min(ship.power.stored, ship.power.spare, ship.power.engines) >= 0
        assert min(count for hands in ship.compartments.hands for count in hands) >= 0
        assert sum(map(sum, ship.compartments.hands)) == ship.design.hull.crew
        assert ship.craft == 0 if ship.status is Status.MERGED else 1 <= ship.craft <= LARGEST_SQUADRON
        assert ship.crew.boarding is None or min(ship.crew.boarding) >= 0
        if ship.status is Status.DOCKED and not state.hits:
            assert state.ships[ship.berth.carrier].status in (Status.ACTIVE, Status.DUE), "craft outlive their carrier"
    craft = sum(ship.craft + ship.damage.craft_lost for ship in (state.ships | state.reserves).values())
    assert craft == sum(entry.craft for entry in (*setup.ships, *setup.reserves)), "craft appear or vanish"
    assert all(1 <= salvo.count <= 4 or 21 <= salvo.count <= 40 for salvo in state.salvos.values())
    assert state.outcome is None or all(0 <= score <= 100 for score in state.outcome.scores)


def _assert_secrets_are_kept(setup, records):
    """An event that a side may not see changes nothing in its view."""
    state = State.opening(setup)
    for event, only in records:
        secret = only is not None and has_secrets(state)
        before = secret and _beyond_plain_sight(view_for(state, enemy_of(only)), event)
        apply(state, event)
        if secret and not _goes_dark(state, event):
            after = _beyond_plain_sight(view_for(state, enemy_of(only)), event)
            assert after == before, f"{event.kind} shows in the enemy's view"


def _goes_dark(state, event):
    """Anyone can see that a ship has lost its last power plant."""
    return isinstance(event, ev.SystemFailed) and not condition_with(state.ships[event.ship], ()).powered


def _beyond_plain_sight(view, event):
    """Less what anyone can see of a secret event: that a ship launched, and which of its defenses and radars are on."""
    outward = {
        ev.RoundsSpent: {"fired_in": 0},
        ev.PowerSettingsChanged: {"power_settings": None},
        ev.PowerShared: {"power": None},
    }
    if type(event) in outward:
        change(view, event.ship, **outward[type(event)])
        view.first_shot_in = None
    return view


def _assert_the_save_goes_on_the_same(whole, entries, end):
    header = whole.header
    assert not whole.notice, "the save does not read back"
    assert whole.state == end, "the save folds to another state"
    # The reloaded designs and orders are what is on trial, so the second half is played with them.
    middle, state = Random(header.seed).randrange(len(entries)), State.opening(header.setup)
    for record in (record for entry in whole.entries[: middle + 1] for record in entry.records):
        apply(state, record.event)
    battle = Battle(state, SeededDice(header.seed, whole.entries[middle].dice_position))
    for saved, played in zip(whole.entries[middle + 1 :], entries[middle + 1 :], strict=True):
        assert battle.submit(saved.order) == played, "the reloaded battle goes another way"

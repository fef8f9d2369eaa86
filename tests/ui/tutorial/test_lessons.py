"""The lessons on the engine and real drafts, with no screen."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tactical.ai import captain
from tactical.battle import events as ev
from tactical.battle.orders import IllegalOrder, MoveOrder
from tactical.play.standing_orders import StandingOrders
from tactical.ui.board.panels.column import Regarded, side_column
from tactical.ui.drafts import draft_for
from tactical.ui.look.text import Command
from tactical.ui.tutorial import coach
from tactical.ui.tutorial.drill import drill_game
from tactical.ui.tutorial.features import Feature, Focus
from tactical.ui.tutorial.lessons import LESSONS, Arcs, Edge, Missiles, Moving, Power, Shields, Tractors
from tactical.ui.tutorial.progress import passed_lessons, remember
from tests.random_play import random_order

DRAFT_KEYS = "up down left right more less hold roll loop check suggest undo mode all_on_one accept back"
MAP_WIDTH_AT_80, MOST_ROWS = 52, 7
OUTSIDE_THE_COLUMN = {Feature.EDGE, Feature.SUMMARY, Feature.STUDY, Feature.DANGER}


class Pupil:
    def __init__(self, kind, seed):
        self.lesson = kind()
        self.game = drill_game(self.lesson, seed)
        self.battle, self.keys, self.standing = self.game.battle, 0, StandingOrders()
        self._open()

    def _open(self):
        self.draft = self.game.decision and draft_for(self.battle.view(0), self.game.decision, self.standing)
        if self.draft:
            self.lesson.prepare(self.draft)

    def events(self, kind):
        return [record.event for record in self.game.records if isinstance(record.event, kind)]

    def press(self, *commands):
        for command in (Command(each) if isinstance(each, str) else each for each in commands):
            self.keys += 1
            if command.name == "commit" and not self.draft.prompt():
                self.game.submit(self.draft.order())
                self.draft.committed()
                self._open()
            elif command.name in ("study", "danger"):
                self.lesson.looked_at.add(Feature[command.name.upper()])
            else:
                self.draft.obey(command)

    def listen(self):
        """The coach's advice, once it is seen to fit under the map."""
        lesson = self.lesson
        advice = self.draft and lesson.advise(self.draft)
        words = advice.why if advice else lesson.moral if lesson.passed else lesson.spoiled(self.battle.state)
        assert words
        keys = [coach.prompt(advice, again=True) if advice else "the ways on"]
        rows = coach.coach_rows(
            lesson, "1/5", lesson.met, coach.Speech(" ".join(lesson.news), words), keys, MAP_WIDTH_AT_80
        )
        assert len(rows) <= MOST_ROWS, [each.plain for each in rows]
        assert all(each.cell_len <= MAP_WIDTH_AT_80 and "…" not in each.plain for each in rows)
        return advice

    def follow_the_coach(self):
        """A key that the draft refuses raises IllegalOrder, and so fails the test."""
        for _ in range(200):
            if (advice := self.listen()) is None:
                return self
            self.press(advice.press)
        raise AssertionError("the coach goes round in circles")

    def mash(self, chance, keys):
        for _ in range(keys):
            if self.listen():
                with suppress(IllegalOrder):
                    self.press("commit" if chance.random() < 0.2 else chance.choice(DRAFT_KEYS.split()))


@pytest.mark.parametrize("kind", LESSONS)
def test_doing_as_the_coach_says_passes_in_a_few_keys_whatever_the_dice(kind):
    pupils = [Pupil(kind, seed).follow_the_coach() for seed in range(6)]
    assert all(pupil.lesson.passed and pupil.keys <= 30 for pupil in pupils)


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_does_not_depend_on_what_the_captain_suggests(kind, monkeypatch):
    def at_random(view, decision):
        return random_order(random.Random(view.round), view, decision)

    for module, name in ((captain.fire, "fire"), (captain.ordnance, "launch"), (captain.defenses, "deploy")):
        monkeypatch.setattr(module, name, at_random)
    assert Pupil(kind, 0).follow_the_coach().lesson.passed


@pytest.mark.parametrize("kind", LESSONS)
def test_space_alone_does_not_pass_a_lesson_and_is_told_why_it_is_over(kind):
    pupil = Pupil(kind, 1)
    while pupil.draft:
        pupil.press("commit")
    assert not pupil.lesson.passed
    assert pupil.lesson.spoiled(pupil.battle.state)


@pytest.mark.parametrize("kind", LESSONS)
def test_after_any_wrong_keys_the_coach_leads_to_an_end_and_mostly_to_a_pass(kind):
    passed = 0
    for seed in range(8):
        pupil = Pupil(kind, seed)
        pupil.mash(random.Random(seed), keys=3 * seed + 3)
        passed += pupil.follow_the_coach().lesson.passed
    assert passed >= 6


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_brings_its_own_ships(kind):
    assert {design.name for design in kind.setup().designs} <= {
        "Pupil",
        "Buoy",
        "Hulk",
        "Drone",
        "Picket",
        "Corvette",
        "Raider",
    }


@pytest.mark.parametrize("kind", LESSONS)
def test_the_coach_points_at_all_that_a_lesson_introduces_and_it_is_there_to_see(kind):
    pupil, pointed_at = Pupil(kind, 0), set(kind.moral_points_at)
    while advice := pupil.listen():
        draft = pupil.draft
        target = draft.overlay().target
        enemy = Regarded(draft.view.ships[target], draft.ship.at) if target else None
        for size in ((28, 22), (40, 34)):
            rows = side_column(draft.view, draft.ship, draft.panel(size[0]), [], 0, size, enemy)
            for feature in set(advice.points_at) - OUTSIDE_THE_COLUMN:
                assert len(Focus(hidden=[feature]).column(rows)) < len(rows), (feature, advice.why)
        pointed_at |= set(advice.points_at)
        pupil.press(advice.press)
    assert pointed_at >= set(kind.introduces)


def test_the_lessons_of_the_release_keep_their_ids():
    assert {"moving", "arcs", "shields", "missiles", "tractors"} <= {kind.id for kind in LESSONS}


def test_a_missed_beacon_is_measured_and_laid_again():
    pupil = Pupil(Moving, 0)
    first = pupil.lesson.beacon
    pupil.press("more", "commit")
    assert pupil.lesson.news == ["You ended 1 hex off. Here is a new beacon."]
    assert not pupil.lesson.met
    assert pupil.lesson.beacon not in (None, first)


def test_reaching_the_roll_beacon_by_a_turn_does_not_count():
    pupil = Pupil(Moving, 0)
    pupil.press("more", "more", "commit", "up", "right", "commit", "less", "right", "commit")
    assert pupil.lesson.met == {"speed", "turn"}
    assert "no roll" in pupil.lesson.news[0]


def test_finding_the_way_leaves_the_players_draft_and_its_undo_alone():
    pupil = Pupil(Moving, 0)
    before = pupil.draft.plot
    assert pupil.listen().press.name == "more"
    assert pupil.draft.plot == before
    with pytest.raises(IllegalOrder, match="Nothing to undo"):
        pupil.press("undo")


def test_flying_straight_at_the_hulk_is_told_why_there_was_no_shot():
    pupil = Pupil(Arcs, 0)
    pupil.press("commit")
    assert pupil.lesson.news == ["No shot: out of arc."]


def test_the_coach_reports_the_dice_that_fell():
    pupil = Pupil(Arcs, 3)
    pupil.press("left", "commit", "right", "commit")
    one, other = (roll.check.control + roll.check.situation for roll in pupil.events(ev.Fired)[0].rolls)
    assert pupil.lesson.news[0].startswith(f"You rolled {one} and {other}: ")


def test_the_shield_lesson_ends_only_once_a_hit_has_landed_on_the_drone():
    pupil = Pupil(Shields, 2).follow_the_coach()
    assert any(struck.ship == "2" for struck in pupil.events(ev.ShieldStruck))
    assert pupil.events(ev.HitLocated)[-1].ship == "2"


def test_the_raider_has_the_edge_on_any_seed_and_uses_it_to_keep_out_of_the_arcs():
    for seed in range(4):
        pupil = Pupil(Edge, seed)
        assert pupil.battle.state.edge == 1
        pupil.press("right", "commit")
        assert pupil.lesson.news[0] == "You had no shot."


def test_with_the_edge_there_are_plans_to_choose_among_and_any_of_them_will_do():
    def at_the_plans():
        pupil = Pupil(Edge, 1)
        while pupil.listen().press.name != "suggest":
            pupil.press(pupil.listen().press)
        return pupil

    outcomes = set()
    for number in range(len(at_the_plans().draft.plans)):
        pupil = at_the_plans()
        pupil.press(Command("plan", str(number)), "commit")
        assert pupil.lesson.passed
        outcomes.add(tuple(pupil.lesson.news))
    assert ("You had no shot.", "It had no shot.") in outcomes
    assert any(yours.startswith("You scored") for yours, _ in outcomes)


def test_the_network_is_better_against_the_missiles_and_a_jink_against_the_guns():
    pupil, jink_is_better = Pupil(Missiles, 0), {}
    while advice := pupil.listen():
        if isinstance(order := pupil.draft.order(), MoveOrder) and (move := order.moves[0]).check:
            jinking, steady = (pupil.draft.outlook.of_move(each) for each in (move, replace(move, check=None)))
            jink_is_better[bool(steady.missiles)] = jinking.take.likely.worth < steady.take.likely.worth
        pupil.press(advice.press)
    assert jink_is_better == {True: False, False: True}


def test_power_left_with_the_guns_trades_fire_and_power_for_the_engines_gets_away():
    stays, runs = Pupil(Power, 0), Pupil(Power, 0).follow_the_coach()
    stays.press("commit")
    with pytest.raises(IllegalOrder):
        stays.press("more")
    stays.press("commit")
    assert {fired.ship for fired in stays.events(ev.Fired)} == {"A", "1"}
    assert not runs.events(ev.Fired)
    assert stays.follow_the_coach().lesson.passed


def test_work_on_the_gun_is_reported_and_leaves_the_breach_open():
    pupil = Pupil(Power, 1)
    pupil.press("up", "left", "commit", "more", "commit", "commit")
    (tried,) = pupil.events(ev.RepairTried)
    assert pupil.lesson.news == [f"Work done: {tried.work} of 4."]
    assert pupil.battle.state.ships["A"].compartments.breached


def test_a_network_left_behind_is_noticed_and_offered_again():
    pupil = Pupil(Missiles, 0)
    pupil.press("right", "commit", "right", "commit", "more")
    assert pupil.listen().press.name == "hold"
    pupil.press("commit")
    assert "You left your network behind." in pupil.lesson.news
    assert pupil.follow_the_coach().lesson.passed
    assert len(pupil.events(ev.NetworkDeployed)) == 2


def test_the_corvette_is_dragged_from_its_network_before_the_salvo_strikes():
    pupil = Pupil(Tractors, 0).follow_the_coach()
    story = [type(event) for event in pupil.events((ev.NetworkDeployed, ev.NetworkLost, ev.SalvoAttacked))]
    assert story == [ev.NetworkDeployed, ev.NetworkLost, ev.SalvoAttacked]


def test_a_lesson_that_is_passed_takes_no_more_orders():
    with pytest.raises(IllegalOrder):
        Pupil(Moving, 0).follow_the_coach().game.submit(MoveOrder())


def test_progress_survives_a_mangled_file_and_says_when_it_cannot_be_kept(tmp_path, monkeypatch):
    assert remember("moving") == ""
    (tmp_path / "home" / "lessons.txt").write_bytes(b"\xef\xbb\xbfmoving\r\n\xff\xfe\r\n")
    remember("arcs")
    assert {"moving", "arcs"} <= passed_lessons()
    monkeypatch.setenv("TACTICAL_HOME", str(tmp_path / "home" / "lessons.txt"))
    assert "cannot be remembered" in remember("shields")
    assert passed_lessons() == set()

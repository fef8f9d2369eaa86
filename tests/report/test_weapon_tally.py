import pytest

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.ship import Status
from tactical.battle.state import State, Step
from tactical.checks import Quality
from tactical.damage.resolver import Blow
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.simulate import play_out
from tactical.report.weapon_tally import Source, WeaponTally, weapon_tallies
from tests.factories import battle_of, design, events, placed, play_to, rack, referee_of, setup_of, turret
from tests.report.news import GUNS, WARSHIP, fleets, hit

PUNCH = next(iter(design(weapons=[turret()]).mounts.values())).weapon.punch


def struck(setup, *hits):
    referee = referee_of(State.opening(setup), rest=SeededDice(1))
    for attacker, target in hits:
        damage.strike(referee, target, Blow(PUNCH, Quality.AMAZING), "Matter Beam", attacker)
    return referee


def test_a_duel_credits_each_weapon_with_its_own_dice():
    gunner, archer = design(weapons=[turret("laser")]), design(launchers=[rack()])
    setup = setup_of(placed(gunner), placed(archer, at=(0, -12), heading="S"), round_limit=8)
    battle = Battle(State.opening(setup), SeededDice(1))
    battle.records = []
    battle.subscribe(lambda entry: battle.records.extend(entry.records))
    play_out(battle, ("cadet", "cadet"))
    tallies = weapon_tallies(setup, battle.records)
    beam, missile = Source(0, "A", "Laser"), Source(1, "1", archer.loads[0][1].name)
    assert set(tallies) == {beam, missile}
    for source, kind in ((beam, ev.Fired), (missile, ev.SalvoAttacked)):
        passed = [roll.check.passed for event in events(battle, kind) for roll in event.rolls]
        assert (tallies[source].shots, tallies[source].hits) == (len(passed), sum(passed))


@pytest.mark.parametrize("model", damage.RESOLVERS)
def test_beating_a_ship_is_worth_its_hull_points_however_great_the_overkill(model):
    setup = setup_of([placed(), placed(at=(1, 0))], damage=model)
    referee = struck(setup, *[("A", "1"), ("B", "1")] * 30)
    each = [tally.damage for tally in weapon_tallies(setup, referee.records).values()]
    assert sum(each) == pytest.approx(design().hull.hull_points)


def test_a_lost_craft_is_worth_its_hull_points():
    fighter = design("fighter")
    setup = setup_of(red=placed(fighter, at=(0, -3), craft=6))
    [tally] = weapon_tallies(setup, struck(setup, ("A", "1"), ("A", "1")).records).values()
    assert tally.damage == 2 * fighter.hull.hull_points


def test_hits_on_friends_and_debris_count_for_nobody():
    setup = setup_of([placed(), placed(at=(1, 0))], placed(at=(0, -3), speed=40))
    referee = struck(setup, *[("A", "B")] * 5, ("A", "1"))
    before_the_debris = weapon_tallies(setup, referee.records)
    damage.resolver_of(referee.state).hazard(referee, "1", screened=False)
    assert weapon_tallies(setup, referee.records) == before_the_debris
    assert weapon_tallies(setup, struck(setup, ("A", "B")).records) == {}


def test_what_a_shield_soaks_up_is_not_damage():
    setup = setup_of()
    records = [ev.HitLanded("1", "Laser", Quality.GOOD, "A"), ev.ShieldStruck("1", "3 wound", 6, 6, held=True)]
    assert weapon_tallies(setup, map(ev.Record, records)) == {Source(0, "A", "Laser"): WeaponTally(shield_points=6)}


def test_each_gun_of_a_squadron_is_a_shot_though_it_rolls_once():
    fighter = design("fighter", weapons=[{"type": "laser", "mount": "fixed"}])
    setup = setup_of(placed(fighter, craft=6), placed(at=(0, -1)))
    battle = battle_of(placed(fighter, craft=6), placed(at=(0, -1)))
    [gun] = play_to(battle, Step.FIRE_BEAMS, 0).guns
    battle.submit(FireOrder((Shot("A", gun.mount, "1"),)))
    [fired], [tally] = events(battle, ev.Fired), weapon_tallies(setup, battle.records).values()
    assert (len(fired.rolls), tally.shots, tally.hits) == (1, 6, len(fired.hits))


def test_the_hit_that_makes_a_sound_hull_give_up_is_credited_with_all_its_fight():
    beaten = ev.ShipBeaten("1", Status.STRUCK, "its weapons are destroyed and it cannot run")
    records = map(ev.Record, [*hit("A", "1", *GUNS), *hit("B", "1"), beaten])
    dealt = [tally.damage for tally in weapon_tallies(fleets(), records).values()]
    assert dealt == [WARSHIP.hull.hull_points, 0]

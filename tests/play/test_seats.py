"""Games played through their seats, with no screen."""

import asyncio
from dataclasses import replace
from threading import Event

import pytest

from tactical.ai import BOTS
from tactical.battle.orders import FireOrder, IllegalOrder
from tactical.lab.simulate import play_out
from tactical.play.games import new_game, resumed_game, unplayable_sides
from tactical.play.seats import Seat, StaleOrder, seats_at_one_keyboard
from tactical.saves.branches import branch, forks
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header
from tests.factories import design, no_orders, placed, setup_of, turret

PEOPLE = ("human", "human")


def game_of(players=("human", "cadet"), concealed=False, apart=9, rounds=3, **terms):
    ship = design(weapons=[turret(concealed=concealed)])
    setup = setup_of(placed(ship, speed=1), placed(ship, (0, -apart), "S", speed=1), round_limit=rounds, **terms)
    return new_game(Header(players=players, seed=1, setup=setup))


def like_the_cadet(seat, decision):
    return BOTS["cadet"](seat.view, decision)


def idly(seat, decision):
    return no_orders(decision)


async def play(seat, choose=like_the_cadet):
    numbers = []
    while not seat.over:
        if pending := seat.pending:
            numbers.append(pending.number)
            seat.submit(pending.number, choose(seat, pending.decision))
        else:
            await asyncio.wait_for(seat.next_order(), 60)
    return numbers


def together(*seats):
    async def all_of_them():
        return await asyncio.gather(*map(play, seats))

    return asyncio.run(all_of_them())


@pytest.mark.parametrize(
    ("players", "sensors", "sides", "viewers"),
    [
        (("cadet", "human"), True, [(1,)], [1]),
        (PEOPLE, True, [(0,), (1,)], [0, 1]),
        (PEOPLE, False, [(0, 1)], [None]),
        (("cadet", "cadet"), True, [()], [None]),
    ],
    ids=["solo", "hot-seat", "nothing to hide", "watching"],
)
def test_every_arrangement_of_seats_fights_the_same_battle_and_saves_it(players, sensors, sides, viewers):
    game, expected = game_of(players, sensors=sensors), game_of(sensors=sensors)
    seats = seats_at_one_keyboard(game)
    assert ([seat.sides for seat in seats], [seat.news.side for seat in seats]) == (sides, viewers)
    together(*seats)
    play_out(expected.battle, ("cadet", "cadet"))
    assert seats[0].record().records == expected.records == read_save(game.journal.path).records


def test_a_seat_numbers_only_its_own_decisions():
    game = game_of(PEOPLE)
    for numbers in together(Seat(game, (0,)), Seat(game, (1,))):
        assert numbers == list(range(1, len(numbers) + 1)) != []


def test_an_order_that_is_repeated_early_or_out_of_turn_is_refused_and_changes_nothing():
    game = game_of(PEOPLE)
    side = game.battle.decision.side
    seat, other, both = Seat(game, (side,)), Seat(game, (1 - side,)), Seat(game, (0, 1))
    number, decision = both.pending
    before, order = game.battle.state.copy(), no_orders(decision)
    for who, which in ((other, number), (seat, number + 1)):
        with pytest.raises(StaleOrder):
            who.submit(which, order)
    with pytest.raises(IllegalOrder, match="MoveOrder"):
        seat.submit(number, FireOrder())
    assert (game.battle.state, seat.pending.number) == (before, number)
    both.submit(number, order)
    assert type(both.pending.decision) is type(decision)
    with pytest.raises(StaleOrder):
        both.submit(number, order)


def test_a_seat_has_neither_the_enemys_secrets_nor_the_record_until_the_end():
    game = game_of(concealed=True, apart=25)
    seat = Seat(game, (0,))
    with pytest.raises(PermissionError):
        seat.record()
    assert not seat.view.ships["1"].design.mounts
    asyncio.run(play(seat, idly))
    assert not seat.news.view_at(seat.news.beats[0].end).ships["1"].design.mounts
    assert seat.view.ships["1"].design.mounts
    assert (seat.record().state, seat.sealed) == (game.battle.state, "")


def test_a_finished_branch_keeps_the_secrets_of_its_unfinished_original():
    original = game_of(concealed=True, apart=28, rounds=1)
    save = read_save(original.journal.path)
    seat = Seat(resumed_game(branch(save, forks(save)[0], save.header.players, 7)), (0,))
    asyncio.run(play(seat, idly))
    assert "is not over" in seat.sealed
    assert not seat.view.ships["1"].design.mounts
    assert not seat.news.view_at(seat.news.beats[-1].end).ships["1"].design.mounts


def test_a_guest_is_told_nothing_of_the_hosts_disk(saves):
    saves.write_text("a file in the folder's place")
    game = game_of(PEOPLE)
    host, guest = Seat(game, (0,)), Seat(game, (1,), guest=True)
    assert str(saves) in host.save_notice()
    assert (guest.save_notice(), guest.save_trouble, guest.where_saved()) == ("", "", "")


def test_bots_move_once_for_all_who_wait_and_not_at_all_for_nobody():
    async def watch():
        game = game_of(("cadet", "cadet"))
        impatient, patient = Seat(game, ()).next_order(), Seat(game, ()).next_order()
        impatient.cancel()
        await patient
        await asyncio.sleep(0.05)
        return game.orders_given.total()

    assert asyncio.run(watch()) == 1


def test_a_bot_that_is_thinking_when_its_game_closes_gives_no_order(monkeypatch):
    thinking, may_answer, cadet = Event(), Event(), BOTS["cadet"]

    def slow(view, decision):
        thinking.set()
        may_answer.wait(60)
        return cadet(view, decision)

    async def leave():
        game = game_of(("cadet", "cadet"))
        Seat(game, ()).next_order()
        await asyncio.to_thread(thinking.wait, 60)
        game.close()
        may_answer.set()
        await asyncio.sleep(0.1)
        return game.orders_given.total()

    monkeypatch.setitem(BOTS, "cadet", slow)
    assert asyncio.run(leave()) == 0


def test_a_stand_in_for_an_unknown_bot_is_written_in_the_save():
    (game := new_game(replace(game_of().header, players=("human", "commodore")))).close()
    save = read_save(game.journal.path)
    assert unplayable_sides(save.header.players) == [1]
    resumed = resumed_game(save, players=("human", "cadet"))
    together(*seats_at_one_keyboard(resumed))
    assert read_save(resumed.journal.path).header.players == ("human", "cadet")


def test_bots_that_answer_at_once_play_on_where_tasks_start_eagerly():
    class Instant:
        async def order(self, bot, view, decision):
            return BOTS[bot](view, decision)

    def eagerly(loop, coroutine, **_):
        """As Textual has it from Python 3.12, for a task that never has to wait."""
        with pytest.raises(StopIteration):
            coroutine.send(None)
        (done := loop.create_future()).set_result(None)
        return done

    async def two_orders(game):
        asyncio.get_running_loop().set_task_factory(eagerly)
        await game.next_order()
        await game.next_order()
        asyncio.get_running_loop().set_task_factory(None)

    game = new_game(game_of(("cadet", "cadet")).header, Instant())
    asyncio.run(two_orders(game))
    assert game.orders_given.total() == 2

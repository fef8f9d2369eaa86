import asyncio

from tactical.hosting import limits
from tactical.hosting.hosted_games import hosted_game
from tactical.hosting.table import Table
from tactical.saves.loading import read_save
from tests.factories import no_orders
from tests.ui.duels import duel


def table_waiting_for_the_guest():
    table = Table(hosted_game(duel(), ("human", "remote"), ("Ada", "Grace"), None))
    while pending := table.host.seat.pending:
        table.host.seat.submit(pending.number, no_orders(pending.decision))
    return table, table.host, table.guests[0]


def test_chat_is_one_line_of_text_of_a_bounded_length_and_rate():
    _, host, guest = table_waiting_for_the_guest()
    assert guest.say("\x1b]52;c;aGk=\x07[b]hi\r\nAda:\x9b2J \u202e" + "x" * 1000)
    (line,) = host.chat
    assert (line.words[:30], len(line.words)) == ("]52;c;aGk=[b]hi Ada:2J xxxxxxx", limits.LONGEST_CHAT_LINE)
    assert [guest.say("again") for _ in range(6)] == [True] * 4 + [False] * 2
    assert host.say("mine")


def test_a_bot_takes_only_an_absent_seat_and_wakes_the_player_who_was_waiting():
    async def session():
        table, host, guest = table_waiting_for_the_guest()
        guest.arrive()
        host.seat_a_bot("cadet")
        assert host.opponent.stand_in == ""
        guest.leave(dropped=True)
        waiting = host.seat.next_order()
        host.seat_a_bot("cadet")
        await asyncio.wait_for(waiting, 30)
        await host.seat.next_order()
        assert table.game.orders_given[1] == 1

    asyncio.run(session())


def test_a_guest_who_comes_back_while_the_bot_is_thinking_gives_that_order_themselves():
    async def session(turns_of_the_loop):
        table, host, guest = table_waiting_for_the_guest()
        host.seat_a_bot("cadet")
        waiting = host.seat.next_order()
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        guest.arrive()
        pending = guest.seat.pending
        await asyncio.wait_for(waiting, 30)
        assert (table.game.orders_given[1], guest.seat.pending) == (0, pending)
        waiting = host.seat.next_order()
        guest.seat.submit(pending.number, no_orders(pending.decision))
        await asyncio.wait_for(waiting, 30)
        assert host.chat[-1].words == "has joined, and takes over from the cadet"

    asyncio.run(session(0))
    asyncio.run(session(1))


def test_a_guest_of_a_save_that_is_hosted_again_has_missed_all_since_their_last_order():
    table, _, guest = table_waiting_for_the_guest()
    assert guest.ordered_at == 0
    seen, game = len(guest.seat.news.beats), table.game
    game.submit(no_orders(game.decision))
    while game.decision.side == 0:
        game.submit(no_orders(game.decision))
    game.close()
    (guest,) = Table(hosted_game(read_save(game.journal.path), ("human", "remote"), None, None)).guests
    assert 0 < guest.ordered_at == seen < len(guest.seat.news.beats)

from tactical.battle import events as ev
from tactical.report.moments import Weight, moments
from tactical.report.naming import fate_name
from tactical.report.story import Story
from tactical.saves.loading import load_save


def marked(setup, records, side):
    return moments(Story(setup, records, side).beats())


def test_every_loss_is_a_key_moment_and_a_first_comes_once():
    save = load_save("first-contact-sample")
    found = marked(save.header.setup, save.records, None)
    lost = {(ship.id, fate_name(ship.status)) for ship in save.state.ships.values() if not ship.active}
    assert {(each.ship, each.says) for each in found if each.weight is Weight.LOSS} == lost
    assert [each.says for each in found].count("first shot") == 1
    assert found[-1].says == "the end"


def test_a_moment_that_a_side_did_not_see_is_not_on_its_timeline():
    setup, records = load_save("first-contact-sample").header.setup, [ev.Record(ev.CaptainLost("1"), only=1)]
    assert [len(marked(setup, records, side)) for side in (0, 1, None)] == [0, 1, 1]

from tactical.battle.orders import Breach, RepairOrder
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.rules import repair
from tactical.ui.drafts.repair import RepairDraft
from tests.damage.hulk import GUNS, hit, hulk
from tests.factories import set_health


def test_the_repair_panel_says_what_hangs_on_sealing_and_on_mending():
    state = hulk()
    hit(state, GUNS, 16)
    set_health(state, "A", "induction-engine", Health.OUT, count=1)
    draft = RepairDraft(state, repair.ask(state, Step.REPAIR, 0))

    def notes():
        return " ".join(" ".join(each.plain for each in draft.panel(40).notes).split())

    assert draft.order() == RepairOrder((("A", Breach(GUNS)),))
    assert "60% to seal it this round. Unmanned: Matter Beam" in notes()
    draft.do_row(1)
    assert "About 4 checks to mend it. The ship is slower, and easier to hit." in notes()

import re

from tactical.battle.orders import Breach, RepairOrder
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.rules import repair
from tactical.ships.design import Kind
from tactical.ui.drafts.repair import RepairDraft
from tests.damage.hulk import GUNS, hit, hulk
from tests.factories import design, placed, set_health, state_of, turret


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


def test_the_repair_panel_names_the_engineers_job_and_the_odds_under_a_leader():
    people = [{"name": "Chief", "post": "engineer", "skill": 14}, {"name": "Skipper", "post": "captain", "skill": 14}]
    state = state_of(placed(design(weapons=[turret()], officers=people)), placed(at=(0, -5)))
    set_health(state, "A", "matter-beam", Health.OUT, count=1)
    set_health(state, "A", "induction-engine", Health.OUT, count=1)
    draft = RepairDraft(state, repair.ask(state, Step.REPAIR, 0))
    draft.do_row(draft.parties["A"].systems.index(state.ships["A"].design.of_kind(Kind.ENGINE)[0]))
    notes = " ".join(" ".join(each.plain for each in draft.panel(40).notes).split())
    assert "Chief also tries the Induction Engine, at 70%." in notes
    plain, led = re.search(r"check at (\d+)%.*Led by Skipper, the party's first check is (\d+)%", notes).groups()
    assert int(led) > int(plain)

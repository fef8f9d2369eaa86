from tests.hosting.guests import needs_ssh
from tests.hosting.secrecy import fleets, mounts, received

pytestmark = needs_ssh


def test_changing_what_a_side_cannot_see_changes_no_byte_sent_to_it():
    plain, asked = received(fleets())
    secret, asked_in_secret = received(fleets("arc-cannon", degraded=mounts(), rounds_left=(0,)))
    assert "RepairDecision" in set(asked_in_secret) - set(asked), "so the guest waited where they had not before"
    assert "LaunchDecision" in set(asked) - set(asked_in_secret)
    assert b"Aster" in plain
    assert secret == plain
    assert received(fleets(speed=2), looks=())[0][:-2000] not in plain, "a change that can be seen does show"

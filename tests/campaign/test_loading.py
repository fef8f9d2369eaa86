import re
from pathlib import Path

import pytest

from tactical.campaign.advice import suggested_mission, suggested_sortie
from tactical.campaign.battles import setup_for
from tactical.campaign.folders import bundled_campaigns, campaigns, campaigns_folder
from tactical.campaign.loading import campaign_warnings, load_campaign, read_campaign
from tactical.campaign.run import Run
from tactical.campaign.run_file import RunFile
from tactical.campaign.run_format import read_run
from tactical.files.finding import FileError
from tactical.files.forms import Document
from tactical.ships.loading import stock_ships

MANUAL = (Path(__file__).parents[2] / "docs" / "campaign.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1]


def own(text, name="toll-road.yaml"):
    path = campaigns_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def warnings(path):
    document = Document.read(path)
    return campaign_warnings(document, read_campaign(document))


def test_the_bundled_campaigns_and_the_manuals_have_no_warnings():
    assert [warnings(path) for path in (*bundled_campaigns().values(), own(EXAMPLE))] == [[], [], []]


def test_a_players_campaign_is_listed_and_never_hides_a_bundled_one():
    own(EXAMPLE), own(EXAMPLE, "back-pay.yaml")
    assert list(campaigns()) == ["back-pay", "lamplighters", str(campaigns_folder() / "back-pay.yaml"), "toll-road"]


def test_a_run_needs_neither_its_campaigns_file_nor_its_ships():
    ship = own(stock_ships()["kestrel"].read_text().replace("name: Kestrel", "name: Sheepdog"), "dog.ship")
    path = own(EXAMPLE.replace("design: kestrel", "design: dog.ship"))
    file = RunFile.create(Run.begin(load_campaign("toll-road"), "fair", 1))
    file.close()
    ship.unlink(), path.write_text("name: [")
    run, _ = read_run(file.path)
    setup = setup_for(run, suggested_sortie(run, suggested_mission(run)))
    assert "Sheepdog" in [design.name for design in setup.designs]


@pytest.mark.parametrize(
    ("written", "instead", "said"),
    [
        ("[kestrel, harrier]", "[kestrel, harier]", ":11: player.for_sale[2]: unknown ship 'harier'"),
        ("[skua, kestrel,", "[aerie, kestrel,", "enemy.designs[1]: a campaign's ships carry no craft"),
        ("[skua, kestrel,", "[barbican, kestrel,", "must be able to move"),
        ("name: Turnpike", "name: collie", "two ships are called 'collie'"),
        ("name: Meg", "name: Old Tom", "two officers are called"),
        ("name: Tollmen", "name: Drovers", "both sides are called"),
        ("rival: one", "rival: some", "sectors[1].battles[2].rival: unknown choice 'some'"),
        ("pay: 40", "pays: 40", "unknown key 'pays'"),
        ("[First Gate, The Ford]", "[A, B, C, D]", "places"),
    ],
)
def test_a_mistake_is_refused_with_its_place(written, instead, said):
    with pytest.raises(FileError, match=re.escape(said)):
        load_campaign(str(own(EXAMPLE.replace(written, instead))))


@pytest.mark.parametrize(
    ("written", "instead", "said"),
    [
        ("enemy: 120", "enemy: 5000", "make fleets of only"),
        ("enemy: 150", "enemy: 50", "the rival alone"),
        ("[plasma-missile-rack]", "[plasma-missile-rock]", "fits none"),
    ],
)
def test_what_cannot_be_as_it_is_written_gets_a_warning(written, instead, said):
    (warning,) = warnings(own(EXAMPLE.replace(written, instead)))
    assert said in warning

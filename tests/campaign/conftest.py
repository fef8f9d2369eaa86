from dataclasses import replace

import pytest

from tactical.campaign.advice import suggested_sortie
from tactical.campaign.loading import load_campaign
from tactical.campaign.missions import missions_at
from tactical.campaign.run import Run


@pytest.fixture(scope="session")
def campaign():
    return load_campaign("lamplighters")


@pytest.fixture
def run(campaign):
    return replace(Run.begin(campaign, "fair", 1), unseen="")


@pytest.fixture(scope="session")
def away(campaign):
    """A run that has sailed on a first mission of some kind, with the rival in it or not."""

    def sailed(kind, rival=False, **changes):
        stages = (replace(campaign.stages[0], rival="all" if rival else "none"), *campaign.stages[1:])
        runs = (replace(Run.begin(replace(campaign, stages=stages), "fair", seed), **changes) for seed in range(100))
        run, mission = next((run, each) for run in runs for each in missions_at(run, 0) if each.kind == kind)
        return replace(run, sortie=suggested_sortie(run, mission), unseen="")

    return sailed

"""Battles that end as a test says, with no bot and no dice."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.ship import Status
from tactical.battle.state import Outcome, State
from tactical.campaign.aftermath import settled
from tactical.campaign.battles import setup_for


class Ending:
    def __init__(self, run):
        self.run, self.setup = run, setup_for(run, run.sortie)
        self.state, self.records = State.opening(self.setup), []

    def __getitem__(self, name):
        return next(ship for ship in self.state.ships.values() if ship.name == name)

    def emit(self, event):
        self.records.append(ev.Record(event, None))
        apply(self.state, event)
        return self

    def beaten(self, name, status, by=None):
        if by:
            self.emit(ev.HitLanded(self[name].id, "Matter Beam", "good", self[by].id))
        return self.emit(ev.ShipBeaten(self[name].id, Status(status), "the test says so"))

    def wreck(self, name, *compartments):
        for compartment in compartments:
            self.emit(ev.CompartmentDestroyed(self[name].id, compartment))
        return self

    def change(self, name, group):
        self.state.ships[self[name].id] = self[name].but(group)
        return self

    def officer(self, name, **changes):
        crew = self[name].crew
        return self.change(name, crew._replace(officers=(crew.officers[0]._replace(**changes),)))

    def settled(self, winner, **more):
        state = replace(self.state.copy(), outcome=Outcome(winner=winner, scores=(0, 0), **more))
        return settled(self.run, self.setup, state, self.records)

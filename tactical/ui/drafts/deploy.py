"""The draft of a network step."""

from tactical.ai import captain
from tactical.ai.captain.worth import rounds_to_arrive, share_through_network
from tactical.battle.decisions import DeployDecision
from tactical.battle.orders import DeployOrder
from tactical.battle.state import State
from tactical.report.wording import counted, percent
from tactical.rules import network
from tactical.ui.drafts.draft import Draft
from tactical.ui.panels.column import Orders
from tactical.ui.text import Hint, cell, clickable, row, selectable, wrapped


class DeployDraft(Draft[str, bool]):
    def __init__(self, view: State, decision: DeployDecision) -> None:
        suggested = captain.ordnance.deploy(view, decision).networks
        super().__init__(view, decision.networks, {ship: ship in suggested for ship in decision.networks})

    def order(self) -> DeployOrder:
        return DeployOrder(tuple(ship for ship, deploys in self.choices.items() if deploys))

    def do_hold(self, _: object) -> None:
        self.choices[self.ship_id] = not self.choices[self.ship_id]

    do_left = do_right = do_hold

    def do_toggle(self, ship: str) -> None:
        self.do_select(ship)
        self.do_hold(None)

    def do_up(self, _: object) -> None:
        self.do_previous_ship(None)

    def do_down(self, _: object) -> None:
        self.do_next_ship(None)

    def panel(self, width: int) -> Orders:
        rows = []
        for ship_id, deploys in self.choices.items():
            ship = self.view.ships[ship_id]
            choice = clickable(cell(("deploy", "network") if deploys else ("wait", "dim"), 7), "toggle", ship_id)
            text = row(cell(ship.label, width - 17), " ", choice, (f"{network.deployments_left(ship)} left", "dim"))
            rows.append(clickable(selectable(text, ship_id == self.ship_id, width), "select", ship_id))
        salvos = network.inbound(self.view, self.ship)
        missiles = sum(salvo.count for salvo in salvos)
        through = sum(salvo.count * share_through_network(self.ship, salvo.count) for salvo in salvos) / missiles
        soonest = min(filter(None, (rounds_to_arrive(self.view, salvo) for salvo in salvos)), default=0)
        due = f"the first in about {counted(soonest, 'round')}" if soonest else "none likely to arrive"
        advice = (
            f"{counted(missiles, 'missile')} inbound, {due}. A cloud stops {percent(1 - through)} on average, "
            "and is lost if the ship changes speed or maneuvers."
        )
        selected = self.ships.index(self.ship_id)
        return Orders(
            title="NETWORK",
            corner=self.progress,
            rows=rows,
            selected=selected,
            notes=wrapped((advice, "dim"), width - 1),
        )

    def hints(self) -> list[Hint]:
        return [Hint("←→", "deploy or wait", "right")]

"""What a player has ordered that outlasts a step, so that the game stops only for a real choice."""

from collections.abc import Hashable
from dataclasses import replace

from tactical.ai import captain
from tactical.ai.advice.suggestions import suggest
from tactical.battle.decisions import Decision, PowerDecision, RepairDecision, RepairParty, SpecialDecision
from tactical.battle.orders import Act, Job, Order, PowerOrder, RepairOrder, Shot, SpecialOrder
from tactical.battle.state import State, Turn
from tactical.engine import no_order_in
from tactical.play.contact import is_contact
from tactical.play.order_parts import joined, only_for, parts_of, ships_in
from tactical.play.questions import questions_in
from tactical.rules import repair
from tactical.rules.special_orders import offers

LONGEST_RUN = 5
"""Rounds that one order to run on may take, so that it cannot run a battle out."""


class StandingOrders:
    def __init__(self) -> None:
        self.shots: dict[tuple[str, int], Shot] = {}
        """By ship and mount. Each stands from round to round while it is legal."""
        self.vetoes: set[tuple[str, Act]] = set()
        """Special orders that are not to be suggested for a ship, until the player gives one."""
        self.handed_over: set[str] = set()
        """Ships that their captains command."""
        self.running_until: dict[int, int] = {}
        """For a side that is running on to contact, the round in which it stops anyway."""
        self.reviewing: set[int] = set()
        """Sides that are to be asked everything, up to their next power step."""
        self.advised = True
        """Whether the player is being given suggestions. If not, no captain's choice stands in for theirs."""
        self._given_ahead: dict[tuple[int, Turn | None], Order] = {}
        self._agreed: dict[Hashable, bool] = {}
        self._declined: set[Hashable] = set()
        self._jobs_seen: dict[str, set[Job]] = {}
        self._mend_first: dict[str, Job | None] = {}

    def players_part(self, view: State, decision: Decision) -> Decision:
        """The decision, less the ships that their captains command. A side with no other ship takes them all back."""
        fleet = {ship.id for ship in view.fleet(decision.side)}
        if fleet <= self.handed_over:
            self.handed_over -= fleet
        return only_for(decision, fleet - self.handed_over) if fleet & self.handed_over else decision

    def with_captains_part(self, view: State, decision: Decision, order: Order) -> Order:
        """The player's order, and the captains' for any ship that was handed to them and has none."""
        ships = (ships_in(decision) & self.handed_over) - {name.ship for name in parts_of(order)}
        if not ships:
            return order
        whole = joined(order, [captain.decide(view, only_for(decision, ships))])
        if isinstance(decision, SpecialDecision) and isinstance(whole, SpecialOrder):
            return replace(whole, specials=offers.as_much_as_is_legal(view, decision, whole.specials).specials)
        return whole

    def order_for(self, view: State, decision: Decision) -> Order | None:
        """What they say to a decision, or None if the player must be asked."""
        if order := self._given_ahead.get((view.round, view.turn)):
            return order
        own = self.players_part(view, decision)
        if not ships_in(own):
            return replace(captain.decide(view, decision), review_power=False)
        if decision.side in self.reviewing:
            return None
        order = self._running_on(view, own) or self._routine(view, own)
        return order and self.with_captains_part(view, decision, order)

    def order_while_away(self, view: State, decision: Decision) -> Order | None:
        """For a player who is not at the keyboard. To be called there for these would tell of hidden damage."""
        if order := self.order_for(view, decision):
            return order
        if decision.side in self.reviewing or not view.terms.sensors:
            return None
        if isinstance(decision, RepairDecision):
            return self._repairs(decision)
        moves_next = view.edge != decision.side
        if isinstance(decision, PowerDecision) and view.round > 1 and not moves_next:
            return PowerOrder(review_power=True)  # so that it is asked again next round
        return None

    def give_ahead(self, view: State, decision: Decision, order: Order) -> None:
        """Keep an order for a turn that has yet to come. Of a repair order, only its choice of job is kept."""
        if not isinstance(decision, RepairDecision) or view.agenda[:1] == (view.turn,):
            self._given_ahead[view.round, view.turn] = order

    def note(self, view: State, decision: Decision, order: Order) -> None:
        """Remember what the player has answered."""
        if isinstance(decision, PowerDecision):
            self.reviewing.discard(decision.side)
        if order.review_power:
            self.reviewing.add(decision.side)
        if isinstance(decision, RepairDecision) and isinstance(order, RepairOrder):
            self._jobs_seen |= {party.ship: set(party.systems) for party in decision.parties}
            crews_choice = {party.ship: party.systems[0] for party in decision.parties}
            for ship, job in order.first:
                self._mend_first[ship] = None if job == crews_choice[ship] else job
        elif questions := questions_in(view, decision):
            advice, given = parts_of(self._advice(view, decision)), parts_of(order)
            agreed: dict[Hashable, bool] = {}
            for part, topic, case, _ in questions:
                topic = (decision.side, topic, part in advice)
                agreed[topic] = agreed.get(topic, True) and given.get(part) == advice.get(part)
                if part in given:
                    self._declined.discard((case, part in advice))
                else:
                    self._declined.add((case, part in advice))
            if self.advised:
                self._agreed |= agreed

    def _advice(self, view: State, decision: Decision) -> Order:
        return captain.decide(view, decision) if self.advised else no_order_in(view)

    def _running_on(self, view: State, decision: Decision) -> Order | None:
        if decision.side not in self.running_until or isinstance(decision, RepairDecision | SpecialDecision):
            return None
        order = captain.decide(view, decision)
        if is_contact(view, decision, order) or view.round >= self.running_until[decision.side]:
            del self.running_until[decision.side]
            return None
        return None if isinstance(decision, PowerDecision) else replace(order, review_power=False)

    def _routine(self, view: State, decision: Decision) -> Order | None:
        if isinstance(decision, RepairDecision):
            return None if any(self._has_a_new_choice(view, p) for p in decision.parties) else self._repairs(decision)
        if (questions := questions_in(view, decision)) is None:
            return None
        advised = self._advice(view, decision)
        advice, parts = parts_of(advised), []
        suggested = parts_of(suggest(view, decision)) if advice else {}
        for part, topic, case, is_idle in questions:
            if (case, part in advice) in self._declined or (is_idle and self.advised and part not in suggested):
                continue
            if not (self.advised and self._agreed.get((decision.side, topic, part in advice))):
                return None
            if part in advice:
                if part not in suggested:  # the captain is in two minds
                    return None
                parts.append(advice[part])
        return joined(type(advised)(), parts)

    def _has_a_new_choice(self, view: State, party: RepairParty) -> bool:
        """An urgent job that the player has not seen, and that must compete for the crew."""
        urgent = {job for job in party.systems if repair.is_urgent(view.ships[party.ship], job)}
        competes = len(urgent) > party.checks or self._mend_first.get(party.ship) in party.systems
        return competes and not urgent <= self._jobs_seen.get(party.ship, set())

    def _repairs(self, decision: RepairDecision) -> RepairOrder:
        chosen = ((party, self._mend_first.get(party.ship)) for party in decision.parties)
        return RepairOrder(
            tuple((party.ship, job) for party, job in chosen if job is not None and job in party.systems)
        )

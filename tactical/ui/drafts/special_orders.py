"""The draft of a special orders step."""

from dataclasses import replace

from rich.text import Text

from tactical.ai import captain
from tactical.battle.decisions import SpecialDecision
from tactical.battle.orders import Act, Special, SpecialOrder
from tactical.battle.state import State
from tactical.condition import crew_odds
from tactical.play.standing_orders import StandingOrders
from tactical.posts import odds_for, roller_at
from tactical.report.wording import percent
from tactical.rules.legality import require
from tactical.rules.special_orders import boarding, carriers, offers, ramming, self_destruction
from tactical.ships.officers import Post
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Hint, clickable, row, spread, wrapped

_ABOUT = {
    Act.RECOVER: "They need no rearming. Aboard, they share the carrier's fate.",
    Act.JOIN: "Like craft on one course become one squadron.",
    Act.SPLIT: "So many craft become a counter of their own.",
    Act.LAND: "It then trades fire only with ships within three hexes of the planet.",
    Act.TAKE_OFF: "It can move again next round.",
    Act.STARFALL: "With full power to the drive for two rounds, and no tractor on it, the ship leaves the battle.",
    Act.STAND_DOWN: "Calls off starfall and self-destruction.",
}
_UNDONE_BY = {
    Act.RECOVER: Act.LAUNCH,
    Act.SPLIT: Act.JOIN,
    Act.LAND: Act.TAKE_OFF,
    Act.TAKE_OFF: Act.LAND,
    Act.STAND_DOWN: Act.STARFALL,
}


class SpecialDraft(Draft[Special, int]):
    """For each option, the number ordered; 0 leaves it."""

    def __init__(self, view: State, decision: SpecialDecision, standing: StandingOrders) -> None:
        self.decision, self.vetoes = decision, standing.vetoes
        allowed = tuple(option for option in decision.options if not self._is_vetoed(option))
        choices = self._counts(captain.special_orders.give(view, replace(decision, options=allowed)))
        super().__init__(view, (option.ship for option in decision.options), choices)

    def without_advice(self) -> dict[Special, int]:
        return dict.fromkeys(self.choices, 0)

    def order(self) -> SpecialOrder:
        return _order(self.choices)

    @property
    def options(self) -> list[Special]:
        return [option for option in self.choices if option.ship == self.ship_id]

    def row_count(self) -> int:
        return len(self.options)

    def _set(self, count: int) -> None:
        option = self.options[self.row]
        require(0 <= count <= option.count, f"The number here is 0 to {option.count}.")
        # The latest choice comes first, and whatever it leaves no time or room for gives way.
        wanted = _order({option: count} | {each: n for each, n in self.choices.items() if each != option}).specials
        self.choices = self._counts(offers.as_much_as_is_legal(self.view, self.decision, wanted))

    def _counts(self, order: SpecialOrder) -> dict[Special, int]:
        ordered = {replace(each, count=1): each.count for each in order.specials}
        return {option: ordered.get(replace(option, count=1), 0) for option in self.decision.options}

    def do_hold(self, value: object) -> None:
        self.clicked_row(value)
        option = self.options[self.row]
        usual = {Act.SELF_DESTRUCT: 1, Act.SPLIT: (option.count + 1) // 2}.get(option.act, option.count)
        self._set(0 if self.choices[option] else usual)

    do_left = do_right = do_hold

    def do_more(self, _: object) -> None:
        self._set(self.choices[self.options[self.row]] + 1)

    def do_less(self, _: object) -> None:
        self._set(self.choices[self.options[self.row]] - 1)

    def disaster(self) -> str | None:
        fatal = [
            f"{self.view.ships[option.ship].label} will {option.act}."
            for option, count in self.choices.items()
            if count and not self.suggested[option] and option.act in (Act.RAM, Act.SELF_DESTRUCT)
        ]
        return " ".join(fatal) or None

    def committed(self) -> None:
        """A suggestion that was turned down is not made again, nor is one that would undo an order given by hand."""
        given = self.order().specials
        for option, count in self.choices.items():
            subject = _subject(option)
            if count and not self.suggested[option]:
                self.vetoes.discard((subject, option.act))
                sent_to_rearm = option.act is Act.RECOVER and carriers.is_spent(self.view.ships[subject])
                if option.act in _UNDONE_BY and not sent_to_rearm:
                    self.vetoes.add((subject, _UNDONE_BY[option.act]))
            elif self.suggested[option] and not count:
                gave_way = any(each.ship == option.ship and each.act in carriers.DECK_WORK for each in given)
                if not (option.act in carriers.DECK_WORK and gave_way):
                    self.vetoes.add((subject, option.act))

    def _is_vetoed(self, option: Special) -> bool:
        ships = (option.ship, option.target) if option.act is Act.JOIN else (_subject(option),)
        return any((ship, option.act) in self.vetoes for ship in ships)

    def overlay(self) -> Overlay:
        return Overlay(selected=self.ship_id, focus=(self.ship.at,))

    def panel(self, width: int) -> Orders:
        rows = self.selectable_rows((self._row(*each, width) for each in enumerate(self.options)), width)
        notes = wrapped(clickable((self._about(self.options[self.row]), "dim"), "help", "special"), width - 1)
        if others := [each for each in self.order().specials if each.ship != self.ship_id]:
            listed = ", ".join(" ".join(filter(None, (each.ship, each.act, each.target))) for each in others)
            notes += wrapped(clickable((f"Also ordered: {listed}", "warning"), "next_ship"), width - 1)
        return Orders(title="SPECIAL ORDERS", corner=self.progress, rows=rows, selected=self.row, notes=notes)

    def _row(self, number: int, option: Special, width: int) -> Text:
        target = f" {self.view.ships[option.target].label}" if option.target else ""
        chosen = (self._amount(option), "good") if self.choices[option] else ("no", "dim")
        return spread(option.act.capitalize() + target, clickable(row(" ", chosen, " "), "hold", number), width - 1)

    def _amount(self, option: Special) -> str:
        if option.act is Act.SELF_DESTRUCT:
            return f"round {self._blows_in(option)}"
        return "yes" if option.count == 1 else str(self.choices[option])

    def _blows_in(self, option: Special) -> int:
        return self.view.round + (self.choices[option] or 1) - 1

    def _chance(self, steps: int = 0) -> str:
        return percent(crew_odds(self.ship, steps).success)

    def _about(self, option: Special) -> str:
        ship, target = self.ship, self.view.ships[option.target or option.ship]
        match option.act:
            case Act.BOARD | Act.TRANSPORT:
                chance = self._chance(boarding.entry_steps(target))
                entry = f"{chance} to force an entry. " if option.act is Act.BOARD else ""
                troops = (self.choices[option] or option.count) * ship.craft
                ours, theirs = boarding.strength_of(ship, troops), boarding.defence_of(target)
                return f"{entry}{troops} troops are strength {ours:g}, against about {theirs:.0f}."
            case Act.RAM if ramming.outmaneuvers(target, ship):
                return f"{target.id} is nimbler, and will evade."
            case Act.RAM:
                helm = roller_at(ship, Post.HELM)
                chance = percent(odds_for(ship, helm, abs(ship.speed - target.speed)).success)
                steered = f" with {helm.name} at the helm" if helm.name else ""
                evasion = f", and {target.id} may then evade" if ramming.can_evade(target) else ""
                return f"{chance} to hit{steered}{evasion}. Both ships take an Amazing hit."
            case Act.LAND if ship.at in self.view.terms.chart.asteroids:
                return "Attacks on it are then +2, until it takes off."
            case Act.SELF_DESTRUCT:
                chance = self._chance(self_destruction.SELF_DESTRUCT_STEPS)
                return f"{chance} to set the charges, for the end of round {self._blows_in(option)}."
            case Act.LAUNCH if carriers.is_spent(target):
                return f"Not yet rearmed: they are ready in round {carriers.rearmed_in(ship, target)}."
            case Act.LAUNCH:
                return f"The bays handle {carriers.rate(ship, target)} a round. Craft fly from the next."
            case Act.RECOVER if carriers.is_spent(target):
                ready = carriers.rearmed_in(ship, target.but(target.berth._replace(docked_in=self.view.round)))
                return f"The bays handle {carriers.rate(ship, target)} a round. These would be ready in round {ready}."
        return _ABOUT[option.act]

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "order", "up down"),
            Hint("←→", "yes or no", "left right"),
            Hint("+-", "number", "more less"),
        ]


def _subject(option: Special) -> str:
    """The ship that the order is about."""
    return option.target if option.target and option.act in carriers.DECK_WORK else option.ship


def _order(choices: dict[Special, int]) -> SpecialOrder:
    return SpecialOrder(tuple(replace(option, count=count) for option, count in choices.items() if count))

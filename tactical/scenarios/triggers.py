"""A scenario's triggers, with its names for sides, ships and objectives turned into the battle's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from tactical.battle.setup import SIDES, Cue, Deployment, Terms, Trigger, enemy_of
from tactical.files.forms import Place
from tactical.files.tree import MOST_SHOWN
from tactical.files.words import slug, unknown
from tactical.hexes import CENTRE, Hex
from tactical.scenarios.fleets import Fleets
from tactical.scenarios.form import CueForm, TriggerForm
from tactical.scenarios.objectives import marks_of, read_objectives, unknown_ships

_BOTH = "both"
_MOST_PROBLEMS = 5
"""With each list of ships."""
_ALSO_TAKES = {
    "round": (),
    "lost": ("count",),
    "damaged": ("below",),
    "enters": ("radius", "ships", "side"),
    "met": (),
}


def side_called(name: str, sides: Sequence[str]) -> int:
    """Raises ValueError."""
    keys = [slug(each) for each in sides]
    if slug(name) not in keys:
        raise ValueError(unknown("side", name, sides))
    return keys.index(slug(name))


class TriggerReader:
    """Reads them in order, since one may name the ships and objectives of those before it."""

    def __init__(self, terms: Terms, ships: Sequence[Deployment], fleets: Fleets) -> None:
        self.problems: list[tuple[Place, str]] = []
        self._terms, self._ships, self._fleets = terms, list(ships), fleets
        self._read: list[Trigger] = []
        self._trigger_ids: list[str] = []
        self._reserves = Counter[tuple[int, ...]]()

    def read(self, forms: Sequence[TriggerForm]) -> tuple[Trigger, ...]:
        self._trigger_ids = [slug(form.id) for form in forms if form.id]
        for index, form in enumerate(forms):
            self._read.append(self._trigger(("triggers", index), form))
            if len(self.problems) > MOST_SHOWN:
                break
        return tuple(self._read)

    def _trigger(self, place: Place, form: TriggerForm) -> Trigger:
        known_to = self._sides((*place, "known_to"), form.known_to)
        told = self._sides((*place, "to"), form.to)
        trigger = Trigger(
            cue=self._cue((*place, "when"), form.when, known_to),
            known_to=known_to,
            message=form.message,
            message_for=told[0] if len(told) == 1 else None,
            cancels=tuple(self._id((*place, "cancel"), each, self._trigger_ids) for each in form.cancel),
            id=slug(form.id or ""),
        )
        if not (form.message or form.ships or form.objectives or form.cancel):
            self.problems.append((place, "it does nothing. Give it a message, ships, objectives or cancel."))
        if form.to and not form.message:
            self.problems.append(((*place, "to"), "it says who is shown the message, and there is none."))
        side = self._side((*place, "side"), form.side) if form.side else None
        if not form.side and (form.ships or form.objectives):
            self.problems.append(((*place, "side"), f"missing. Say whose they are: {' or '.join(self._terms.sides)}."))
        return trigger if side is None else self._with_forces(place, form, trigger, side)

    def _with_forces(self, place: Place, form: TriggerForm, trigger: Trigger, side: int) -> Trigger:
        for number, entry in enumerate(form.ships):
            if "arrives" in entry.model_fields_set:
                self.problems.append(((*place, "ships", number, "arrives"), "the trigger says when. Leave it out."))
        enemies = [ship.at for ship in self._ships if ship.side == enemy_of(side)] or [CENTRE]
        ships = self._in_reserve(self._fleets.deploy((*place, "ships"), form.ships, side, enemies), trigger.known_to)
        if len([ship for ship in ships if not ship.carrier]) < len(form.ships):
            return trigger  # a design is faulty, and its ship's name would only seem unknown
        objectives, problems = read_objectives(
            (*place, "objectives"), form.objectives, side, [*self._ships, *ships], self._terms.chart.radius
        )
        self.problems += problems
        return replace(trigger, ships=ships, objectives=objectives)

    def _in_reserve(self, ships: Sequence[Deployment], known_to: tuple[int, ...]) -> tuple[Deployment, ...]:
        """Under keys in place of marks. They are counted apart for each audience, so that none shows a gap."""
        first, audience = self._reserves[known_to], "".join(map(str, known_to))
        keys = {ship.id: f"+{audience}.{number}" for number, ship in enumerate(ships, first)}
        self._reserves[known_to] += len(ships)
        return tuple(replace(ship, id=keys[ship.id], carrier=keys.get(ship.carrier or "")) for ship in ships)

    def _cue(self, place: Place, form: CueForm, known_to: tuple[int, ...]) -> Cue:
        kinds = [kind for kind in _ALSO_TAKES if getattr(form, kind)]
        if len(kinds) != 1:
            self.problems.append((place, f"give exactly one of {', '.join(_ALSO_TAKES)}."))
            return Cue(type="round")
        for key in CueForm.model_fields:
            if getattr(form, key) and key not in (kinds[0], *_ALSO_TAKES[kinds[0]]):
                goes_with = next(kind for kind, keys in _ALSO_TAKES.items() if key in keys)
                self.problems.append(((*place, key), f"it goes with {goes_with}, not with {kinds[0]}. Leave it out."))
        if form.round:
            return Cue(type="round", count=form.round)
        if form.met:
            return Cue(type="met", objective=self._id((*place, "met"), form.met))
        if form.damaged:
            ships = self._marks((*place, "damaged"), form.damaged, known_to)
            return Cue(type="damaged", ships=ships, below=form.below or 0)
        if form.enters:
            return self._area(place, form, Hex(*form.enters), known_to)
        ships = self._marks((*place, "lost"), form.lost, known_to)
        if ships and (form.count or 0) > len(ships):
            self.problems.append(((*place, "count"), f"more than the {len(ships)} named."))
        return Cue(type="lost", ships=ships, count=form.count or len(ships))

    def _area(self, place: Place, form: CueForm, at: Hex, known_to: tuple[int, ...]) -> Cue:
        chart = self._terms.chart
        if not chart.holds(at):
            self.problems.append(((*place, "enters"), f"{list(at)} is off the map, whose radius is {chart.radius}."))
        if bool(form.ships) == bool(form.side):
            self.problems.append((place, "say who must enter, with either ships or side."))
        side = self._side((*place, "side"), form.side) if form.side else None
        ships = self._marks((*place, "ships"), form.ships, known_to)
        return Cue(type="enters", at=at, radius=form.radius, ships=ships, side=side)

    def _marks(self, place: Place, names: Sequence[str], known_to: tuple[int, ...]) -> tuple[str, ...]:
        ships = [ship for ship in self._ships if not ship.carrier]
        ships += [ship for earlier in self._read for ship in earlier.ships if not ship.carrier]
        more_secret = [each for each in self._read if not set(known_to) <= set(each.known_to)]
        if marks_of(names, [ship for earlier in more_secret for ship in earlier.ships if not ship.carrier]):
            cause = "it names a ship of a more secret trigger, and would give that away. Give both one known_to."
            self.problems.append((place, cause))
        self.problems += [(place, cause) for cause in islice(unknown_ships("ship", names, ships), _MOST_PROBLEMS)]
        return marks_of(names, ships)

    def _id(self, place: Place, written: str, also: Sequence[str] = ()) -> str:
        """Of an objective that a side or an earlier trigger has, or one of `also`."""
        objectives = (*self._terms.objectives, *(each for earlier in self._read for each in earlier.objectives))
        ids = dict.fromkeys([*(each.id for each in objectives if each.id), *also])
        if slug(written) not in ids:
            remedy = "Give the objective that id, on a side or in an earlier trigger."
            self.problems.append((place, f"{unknown('id', written, ids)} {remedy}"))
        return slug(written)

    def _sides(self, place: Place, names: Sequence[str]) -> tuple[int, ...]:
        if [slug(name) for name in names] == [_BOTH] and _BOTH not in map(slug, self._terms.sides):
            return SIDES
        named = [self._side(place, name) for name in names]
        return tuple(side for side in SIDES if side in named)

    def _side(self, place: Place, name: str) -> int | None:
        try:
            return side_called(name, self._terms.sides)
        except ValueError as error:
            self.problems.append((place, str(error)))
            return None

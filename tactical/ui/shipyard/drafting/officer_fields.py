"""The officers in the editor: a field for each, and the fields that it opens to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from tactical.checks import CREW_SCORES
from tactical.files.forms import Place
from tactical.report.wording import toughness_of
from tactical.ships.form import HIGHEST_SKILL, OfficerEntry
from tactical.ships.muster import servable
from tactical.ships.officers import Officer, Post
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put
from tactical.ui.shipyard.drafting.fields import Field, Role, adder, choice, name_field, switch
from tactical.ui.shipyard.drafting.holdings import unused_name
from tactical.ui.shipyard.drafting.inputs import Number, Option
from tactical.ui.shipyard.drafting.new_equipment import added
from tactical.ui.shipyard.drafting.zone_names import spoken_zone

SECTION = "officers"
_ABOVE_THE_CREW = 2
_DUTIES = {
    Post.CAPTAIN: "Rolls to cross mines and dodge rams and, on the flagship, for the edge.",
    Post.HELM: "Rolls to maneuver, ram and shake off tractors. In a one-seater, makes every roll.",
    Post.GUNNER: "Rolls for all the fire of one kind of weapon or launcher.",
    Post.SENSORS: "Rolls the first check of the sensors phase for one kind of sensor.",
    Post.ENGINEER: "Adds 10 to 30% to the power when it is short, or restores a knocked-out system.",
    Post.MARINE: "Eases your side's check in a boarding fight by 1 to 3 steps.",
}


def officer_fields(ship: Blueprint, opened: Place | None) -> Iterator[Field]:
    aboard = ship.survey.design.officers
    for number, entry in enumerate(ship.survey.form.officers):
        fields = _OfficerFields(ship, (SECTION, number), entry, aboard[number] if aboard else None)
        yield fields.summary()
        if fields.place == opened:
            yield from fields.values()
    about = (
        "Named people, who roll in the crew's place and can be hurt or killed. They cost nothing. Without an evac "
        "system or escape pods, they are lost with the ship."
    )
    yield adder((SECTION,), "Add an officer", about, _posts, partial(_add, ship))


@dataclass(frozen=True, slots=True)
class _OfficerFields:
    ship: Blueprint
    place: Place
    entry: OfficerEntry
    officer: Officer | None
    """None on a hull that has nothing in it yet."""

    def summary(self) -> Field:
        entry, about = self.entry, f"{_DUTIES[self.entry.post]} The arrows change their skill."
        figures = (("Skill", str(entry.skill)),)
        return Field(self.place, entry.name, entry.post.value, about, self._skill(), Role.ENTRY, self.place, figures)

    def values(self) -> Iterator[Field]:
        data, place, entry, crew = self.ship.data, self.place, self.entry, self.ship.survey.form.crew
        yield name_field(data, place, "officer", self._setter("name"))
        yield choice((*place, "post"), "Post", _DUTIES[entry.post], _posts(), entry.post.value, self._posted)
        about = f"They pass a check on this or less, on a d20. The {crew} crew passes on {CREW_SCORES[crew]}."
        yield Field((*place, "skill"), "Skill", str(entry.skill), about, self._skill())
        if entry.serves or entry.post in (Post.GUNNER, Post.SENSORS):
            yield self._serves()
        about = "When their compartment is shaken, one who is not is thrown down, may be hurt, and misses a round."
        yield switch(data, (*place, "strapped_in"), "Strapped in", about, entry.strapped_in)
        yield self._station()

    def _setter(self, key: str) -> partial[ShipData]:
        return partial(put, self.ship.data, (*self.place, key))

    def _skill(self) -> Number:
        return Number(self.entry.skill, self._setter("skill"), most=HIGHEST_SKILL)

    def _posted(self, post: str) -> ShipData:
        if post == self.entry.post:
            return self.ship.data
        return put(self._setter("post")(post), (*self.place, "serves"), None)

    def _serves(self) -> Field:
        design, now = self.ship.survey.design, self.entry.serves
        names = {system.item.id: system.item.name for system in design.systems}
        ids = servable(self.entry.post, design)
        options = [Option(None, f"The largest: {names[ids[0]] if ids else 'none'}")]
        options += [Option(each, names[each]) for each in ids]
        about = "Their skill counts for every one of this kind aboard, and for no other."
        return choice((*self.place, "serves"), "Serves", about, options, now, self._setter("serves"))

    def _station(self) -> Field:
        design, now = self.ship.survey.design, self.entry.compartment
        at_post = "At their post"
        if self.officer and not now:
            at_post = f"Post: {design.compartments[self.officer.compartment].name}"
        options = [Option(None, at_post, "With what they serve, the power plant or the troops, or on the bridge.")]
        options += [
            Option(each.name, each.name, f"{each.label}, {toughness_of(each)}. Zone: {spoken_zone(each.zone)}.")
            for each in design.compartments
        ]
        if now and (named := design.compartment_named(now)) is not None:
            now = design.compartments[named].name
        about = "Every hit on this compartment reaches them. If it is breached they work next door, with 2 less skill."
        return choice((*self.place, "compartment"), "Compartment", about, options, now, self._setter("compartment"))


def _posts() -> list[Option]:
    return [Option(post.value, post.title(), duty) for post, duty in _DUTIES.items()]


def _add(ship: Blueprint, post: str) -> ShipData:
    form = ship.survey.form
    name = unused_name(post.title(), (each.name for each in form.officers))
    return added(ship.data, SECTION, {"name": name, "post": post, "skill": CREW_SCORES[form.crew] + _ABOVE_THE_CREW})

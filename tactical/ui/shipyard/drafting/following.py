"""The deck plan and the officers follow a change to what they name, and the designer is told."""

from collections.abc import Iterator
from typing import Any

from tactical.files.forms import Place
from tactical.files.words import slug
from tactical.ships.form import LISTED_UNDER, CompartmentEntry, OfficerEntry
from tactical.ships.loading import Survey
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put, surveyed
from tactical.ui.shipyard.drafting.holdings import held_by, holding, laid_out, mention
from tactical.ui.shipyard.drafting.plan_fixes import with_plan_fixes
from tactical.ui.shipyard.drafting.zone_names import spoken_zone


def without(ship: Blueprint, place: Place) -> ShipData:
    if len(place) == 2 and place[0] in LISTED_UNDER:
        return refitted(ship, place, None)
    if len(place) == 2 and place[0] == "compartments":
        return put(restationed(ship, int(place[1]), None), place, None)
    return put(ship.data, place, None)


def refitted(ship: Blueprint, place: Place, entry: dict[str, Any] | None) -> ShipData:
    """Other equipment takes over the compartments and the officers of the old. With none, they are freed of it."""
    data, new_id = put(ship.data, place, entry), entry["type"] if entry else None
    for number, compartment in enumerate(ship.data.get("compartments", ())):
        holds = _rehoused(ship.survey, number, compartment.get("holds", []), place, new_id)
        data = put(data, ("compartments", number, "holds"), holds)
    if entry and any("serves" in each for each in data.get("officers", ())):
        data = _reassigned(ship.survey, place, data)
    return with_plan_fixes(data, Lack.HELD_EQUIPMENT, Lack.SERVED_EQUIPMENT)


def _rehoused(
    survey: Survey, number: int, holds: list[dict[str, Any]], place: Place, new_id: str | None
) -> list[dict[str, Any]]:
    parts = held_by(survey, number)
    going = [part for part in parts if part.entry == place]
    if not going:
        return holds
    old_id = next(each["type"] for each in holds if going[0].answers_to(each["type"]))
    staying = sum(part.answers_to(old_id) for part in parts) - len(going)
    if new_id and not staying:
        return [each | {"type": new_id} if each["type"] == old_id else each for each in holds]
    kept = holding(holds, old_id, staying)
    return [*kept, mention(new_id, len(going))] if new_id else kept


def _reassigned(before: Survey, place: Place, data: ShipData) -> ShipData:
    after = surveyed(data)
    position = next(number for number, (where, _) in enumerate(before.form.entries()) if where == place)
    old_id, new_id = (each.installed[position][0].item.id for each in (before, after))
    if any(system.item.id == old_id for system in after.design.systems):
        return data
    for number, officer in enumerate(before.design.officers):
        if officer.serves == old_id and "serves" in data["officers"][number]:
            data = put(data, ("officers", number, "serves"), new_id)
    return data


def restationed(ship: Blueprint, number: int, name: str | None) -> ShipData:
    """Those in a designed compartment have its new name for their station or, with none, their post."""
    data, survey = ship.data, ship.survey
    if laid_out(survey, number) is not None:
        for index, officer in enumerate(survey.form.officers):
            if officer.compartment and slug(officer.compartment) == slug(survey.form.compartments[number].name):
                data = put(data, ("officers", index, "compartment"), name)
    return data


def consequences(before: Survey, after: Survey, edited: Place) -> list[str]:
    """In sentences, what changed in the plan and among the officers, outside the entry that was edited."""
    said: list[str] = []
    compartments = {each.name: each for each in after.form.compartments}
    for number, was in enumerate(before.form.compartments):
        if edited[:2] != ("compartments", number) and was.name in compartments:
            said += _about_compartment(was, compartments[was.name])
    officers = {each.name: each for each in after.form.officers}
    for number, officer in enumerate(before.form.officers):
        if edited[:2] != ("officers", number) and officer.name in officers:
            said += _about_officer(officer, officers[officer.name])
    if edited[:1] == ("compartments",) and before.form.compartments != after.form.compartments:
        for (_, old), (_, new) in zip(before.form.entries(), after.form.entries(), strict=True):
            if (old.zone or old.sections) and not (new.zone or new.sections):
                said.append(f"{old.type.name} no longer has a zone of its own")
    return [f"{each[0].upper()}{each[1:]}." for each in said]


def _about_compartment(was: CompartmentEntry, now: CompartmentEntry) -> Iterator[str]:
    if was.zone != now.zone:
        yield f"{now.name} moves to {spoken_zone(now.zone)}"
    if was.holds != now.holds:
        old, new = (dict.fromkeys(held.type.name for held in each.holds) for each in (was, now))
        if gained := [name for name in new if name not in old]:
            yield f"{now.name} now holds {', '.join(gained)}"
        elif lost := [name for name in old if name not in new]:
            yield f"{now.name} no longer holds {', '.join(lost)}"
        else:
            yield f"what {now.name} holds has changed"


def _about_officer(was: OfficerEntry, now: OfficerEntry) -> Iterator[str]:
    if was.compartment and not now.compartment:
        yield f"{now.name} goes back to their post"
    if was.serves != now.serves:
        yield f"{now.name} now serves the {(now.serves or 'largest aboard').replace('-', ' ')}"

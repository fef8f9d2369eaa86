"""What the `condition` of a ship's entry may say."""

from typing import Annotated

from pydantic import Field

from tactical.files.forms import Form, Listed, Name
from tactical.ships.form import LARGEST_COUNT, MOST_CRAFT_DESIGNS, MOST_OFFICERS, People

Amount = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]
_SYSTEMS = "by id, with a number if there are several: laser 2."


class CrewLosses(Form):
    hurt: People = Field(default=0, description="They take no part.")
    dead: People = Field(default=0, description="Dead or missing.")


class TracksForm(Form):
    stun: Amount = Field(0, description="Boxes filled.")
    wound: Amount = Field(0, description="Boxes filled.")
    mortal: Amount = Field(0, description="Boxes filled.")
    critical: Amount = Field(0, description="Boxes filled.")


class InjuryEntry(Form):
    name: Name = Field(description="One of the ship's officers.")
    stun: int = Field(0, ge=0, le=12, description="More than 6 stuns them for the first round.")
    wound: int = Field(0, ge=0, le=12, description="More than 6 keeps them out of the battle.")
    mortal: int = Field(0, ge=0, le=5, description="Any keeps them out of the battle.")


class OrdnanceEntry(Form):
    system: Name = Field(description="A launcher, or a gun with a magazine. With no number, each of that kind.")
    load: Name | None = Field(None, description="Which of a launcher's loads, such as plasma missile. By default each.")
    left: Amount = Field(description="Rounds.")


class CraftLeft(Form):
    name: Name = Field(description="The name of the craft's design.")
    left: Amount = Field(description="How many are still aboard.")


class ConditionForm(Form):
    wrecked: Listed[Name] = Field(default_factory=list, description="Compartments. All that is in them is destroyed.")
    breached: Listed[Name] = Field(default_factory=list, description="Compartments that are open to space.")
    degraded: Listed[Name] = Field(default_factory=list, description=f"Systems that work badly, {_SYSTEMS}")
    knocked_out: Listed[Name] = Field(default_factory=list, description=f"Systems that need repair, {_SYSTEMS}")
    destroyed: Listed[Name] = Field(default_factory=list, description=f"Systems beyond repair, {_SYSTEMS}")
    tracks: TracksForm | None = Field(None, description="The hull's damage under the tracks model.")
    crew: CrewLosses = Field(default_factory=CrewLosses, description="Its casualties, officers aside.")
    troops_lost: People = Field(0, description="Marines that it no longer has.")
    officers: Listed[InjuryEntry] = Field(default_factory=list, max_length=MOST_OFFICERS, description="Their injuries.")
    ordnance: Listed[OrdnanceEntry] = Field(default_factory=list, description="What is not listed is full.")
    craft: Listed[CraftLeft] = Field(
        default_factory=list, max_length=MOST_CRAFT_DESIGNS, description="What is left of a carrier's."
    )
    charge: Amount = Field(0, description="Shield points in its capacitors.")

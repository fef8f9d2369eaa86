"""What a campaign file may say."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from tactical.campaign.fleet import BEST_SKILL, MOST_SHIPS
from tactical.files import forms
from tactical.files.forms import Form, Listed, one_of, words
from tactical.ships.form import Crew, DesignSource, ProgressLevel
from tactical.ships.officers import Post

MOST_BATTLES = 30
LANES = 3
LONGEST_NAME = 40


def _short(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise ValueError(f"past the limit of {LONGEST_NAME} characters.")
    return name


Name = Annotated[forms.Name, AfterValidator(_short)]
Story = Annotated[str, Field(max_length=2000)]
Amount = Annotated[int, Field(ge=0, le=100_000)]
Strength = Annotated[int, Field(ge=1, le=100_000)]
Deploys = Annotated[int, Field(ge=1, le=MOST_SHIPS)]
Names = Annotated[Listed[Name], Field(min_length=1, max_length=200)]
Equipment = Annotated[list[Any], Field(default_factory=list, max_length=20, description="As a ship file lists them.")]


class CampaignOfficer(Form):
    name: Name = Field(description="What the log calls them.")
    post: Annotated[Post, one_of("post", words(Post))] = Field(description="What their skill is for.")
    skill: int = Field(14, ge=1, le=BEST_SKILL, description="The score that they roll under. A trained crew has 12.")
    about: Story = Field("", description="A line on who they are.")


class CampaignShip(Form):
    design: DesignSource
    name: Name = Field(description="No two ships may share one.")
    about: Story = Field("", description="A line on its past.")
    crew: Crew = Field("trained", description="The grade that it starts with.")
    officers: Listed[CampaignOfficer] = Field(default_factory=list, max_length=6, description="Who is aboard.")


class RivalForm(Form):
    design: DesignSource
    name: Name = Field(description="Of the ship.")
    commander: Name = Field(description="Its captain, who always gets away.")
    about: Story = Field("", description="Who they are.")
    crew: Crew = Field("veteran", description="Its grade.")
    taunts: list[Story] = Field(
        default_factory=list, max_length=MOST_BATTLES, description="One for each meeting. The last is the finale's."
    )


class KitForm(Form):
    name: Name = Field(description="What the dock calls it.")
    about: Story = Field("", description="What it does.")
    power_plants: Equipment
    engines: Equipment
    weapons: Equipment
    launchers: Equipment
    defenses: Equipment
    systems: Equipment


class OwnSideForm(Form):
    name: Name = Field(description="Of the player's side.")
    supplies: Amount = Field(0, description="What it has to spend at the start.")
    fleet: Listed[CampaignShip] = Field(min_length=1, max_length=MOST_SHIPS, description="What it starts with.")
    for_sale: Listed[DesignSource] = Field(
        min_length=1, max_length=12, description="Designs to buy or rescue. Replacements are of the first."
    )
    for_hire: Listed[CampaignOfficer] = Field(default_factory=list, max_length=50, description="Officers to be had.")
    kits: Listed[KitForm] = Field(default_factory=list, max_length=12, description="Ready-made refits.")
    ship_names: Names = Field(["Newcomer"], description="For ships that join.")


class EnemyForm(Form):
    name: Name = Field(description="Of the enemy's side.")
    designs: Listed[DesignSource] = Field(min_length=1, max_length=12, description="What its fleets are made of.")
    ship_names: Names = Field(["Raider"], description="For those ships.")
    rival: RivalForm = Field(description="The ship that keeps coming back.")


class BattleForm(Form):
    enemy: Strength = Field(description="The strength of its warships, where a Lantern is 100.")
    pay: Amount = Field(description="Supplies, for a mission of the usual risk.")
    places: Annotated[Listed[Name], Field(min_length=1, max_length=LANES)] = Field(
        description="One for each mission that is offered."
    )
    story: Story = Field("", description="Shown on the map before it.")
    rival: Annotated[Any, one_of("choice", words(["none", "one", "all"]))] = Field(
        "none", description="In how many of its missions the rival is."
    )


class SectorForm(Form):
    name: Name = Field(description="What the map calls it.")
    deploys: Deploys = Field(3, description="How many ships fight each battle.")
    battles: Listed[BattleForm] = Field(min_length=1, max_length=5, description="In order.")


class FinaleForm(Form):
    name: Name = Field(description="Of the place.")
    enemy: Strength = Field(description="The strength of its warships, with the rival's.")
    deploys: Deploys = Field(4, description="How many ships fight it.")
    story: Story = Field("", description="Shown on the map before it.")
    briefing: Story = Field("", description="Shown as it begins.")


Briefings = Annotated[
    list[Story],
    Field(default_factory=list, max_length=20, description="One is drawn. {place} and {ship} are filled in."),
]


class BriefingsForm(Form):
    raid: Briefings
    convoy: Briefings
    rescue: Briefings
    ambush: Briefings
    siege: Briefings
    capture: Briefings
    rearguard: Briefings


class CampaignForm(Form):
    name: Name = Field(description="What the menu calls it.")
    about: Story = Field("", description="A line for the list of campaigns.")
    story: Story = Field("", description="Shown as a run begins.")
    victory: Story = Field("", description="Shown when it is won.")
    defeat: Story = Field("", description="Shown when it is lost.")
    progress_level: ProgressLevel | None = Field(None, description="The limit for refits. By default the fleet's.")
    player: OwnSideForm = Field(description="The player's side.")
    enemy: EnemyForm = Field(description="The other side.")
    transport: DesignSource = Field("packet", description="The design of the ships that are escorted and raided.")
    transport_names: Names = Field(["Transport"], description="For those ships.")
    briefings: BriefingsForm = Field(
        default_factory=lambda: BriefingsForm.model_validate({}), description="Your own words for each mission."
    )
    sectors: Listed[SectorForm] = Field(min_length=1, max_length=MOST_BATTLES // 5, description="In order.")
    finale: FinaleForm = Field(description="The last battle, against the rival.")

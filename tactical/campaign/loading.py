"""From a campaign file to a campaign that needs no other file."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tactical.campaign.designs import DesignText, design_of, rating_of, text_of
from tactical.campaign.enemy import MOST_FOES
from tactical.campaign.fleet import EXPERIENCE, GRADE_STRENGTH, Entry, NamedOfficer, NamedShip, strength
from tactical.campaign.folders import bundled_campaigns, own_campaigns
from tactical.campaign.form import CampaignForm, CampaignOfficer, CampaignShip, KitForm, RivalForm
from tactical.campaign.refits import fitted
from tactical.campaign.setting import CHOSEN_KINDS, Campaign, Kind, Kit, Rival, Stage
from tactical.files.finding import FileError, find, stem_of
from tactical.files.forms import Document, Place
from tactical.files.words import slug
from tactical.ships.design import Kind as SystemKind
from tactical.ships.loading import source_of, survey
from tactical.ships.writing import ship_yaml

Problem = tuple[Place, str]


def is_campaign(document: Document) -> bool:
    """A scenario or a ship with one stray key is still that."""
    marked = any(document.root.child(key) for key in ("sectors", "finale", "player", "enemy"))
    return marked and not (document.root.child("sides") or document.root.child("hull"))


def campaign_path(reference: str) -> Path:
    return find("campaign", reference, bundled_campaigns(), own_campaigns())


def load_campaign(reference: str) -> Campaign:
    """Read the campaign that an id or a path names."""
    return read_campaign(Document.read(campaign_path(reference)))


def read_campaign(document: Document) -> Campaign:
    if not is_campaign(document) and (document.is_scenario or document.root.child("hull")):
        kind = "scenario" if document.is_scenario else "ship"
        raise FileError(document.locate((), f"this is a {kind}, and a campaign is wanted here."))
    form = document.fill(CampaignForm)
    designs = _Designs(document)
    player, enemy = form.player, form.enemy
    fleet = [
        _ship(each, designs.warship(("player", "fleet", n, "design"), each.design))
        for n, each in enumerate(player.fleet)
    ]
    for_sale = [designs.warship(("player", "for_sale", n), each) for n, each in enumerate(player.for_sale)]
    enemies = [designs.warship(("enemy", "designs", n), each) for n, each in enumerate(enemy.designs)]
    rival = _ship(enemy.rival, designs.warship(("enemy", "rival", "design"), enemy.rival.design))
    transport = designs.ship(("transport",), form.transport)
    if errors := designs.errors + document.in_line_order(_name_problems(form)):
        raise FileError(*dict.fromkeys(errors))
    return Campaign(
        id=slug(stem_of(document.path)),
        name=form.name,
        about=form.about.strip(),
        story=form.story.strip(),
        victory=form.victory.strip(),
        defeat=form.defeat.strip(),
        sides=(player.name, enemy.name),
        progress_level=form.progress_level or max(design_of(ship.design).progress_level for ship in fleet),
        supplies=player.supplies,
        fleet=tuple(fleet),
        officers=tuple(_officer(each, ship.name) for ship in player.fleet for each in ship.officers),
        for_hire=tuple(_officer(each, "") for each in player.for_hire),
        for_sale=tuple(for_sale),
        kits=tuple(map(_kit, player.kits)),
        transport=transport,
        enemies=tuple(enemies),
        rival=Rival(
            ship=rival,
            commander=enemy.rival.commander,
            about=enemy.rival.about.strip(),
            taunts=tuple(each.strip() for each in enemy.rival.taunts),
        ),
        ship_names=tuple(player.ship_names),
        enemy_names=tuple(enemy.ship_names),
        transport_names=tuple(form.transport_names),
        briefings=_briefings(form),
        stages=tuple(_stages(form)),
    )


def campaign_warnings(document: Document, campaign: Campaign) -> list[str]:
    """Of what can be played, but not as it is written. Finding them is slow."""
    return document.in_line_order(_doubts(document.fill(CampaignForm), campaign))


class _Designs:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.errors: list[str] = []

    def ship(self, place: Place, source: Any) -> DesignText:
        """Nothing, with an error noted, if it cannot be used."""
        try:
            found = survey(source_of(self.document, place, source))
            design = found.legal_design()
        except FileError as error:
            self.errors.append(str(error))
            return ""
        if found.craft:
            return self._refuse(place, "a campaign's ships carry no craft. Empty its hangars, or pick another.")
        if not design.acceleration:
            return self._refuse(place, "a campaign's ships must be able to move, and this has no engines to do it.")
        return text_of(found)

    def warship(self, place: Place, source: Any) -> DesignText:
        text = self.ship(place, source)
        if text and not all(design_of(text).of_kind(kind) for kind in (SystemKind.WEAPON, SystemKind.SENSOR)):
            return self._refuse(place, "a campaign's warships need a gun and a sensor.")
        return text

    def _refuse(self, place: Place, cause: str) -> DesignText:
        self.errors.append(self.document.locate(place, cause))
        return ""


def _ship(form: CampaignShip | RivalForm, design: DesignText) -> NamedShip:
    return NamedShip(
        name=form.name,
        design=design,
        about=form.about.strip(),
        experience=EXPERIENCE[form.crew],
        record=(Entry(0, "With the fleet from the start."),),
    )


def _officer(form: CampaignOfficer, ship: str) -> NamedOfficer:
    return NamedOfficer(name=form.name, post=form.post, skill=form.skill, about=form.about.strip(), ship=ship)


def _kit(form: KitForm) -> Kit:
    adds = {key: entries for key, entries in form.model_dump(exclude={"name", "about"}).items() if entries}
    return Kit(name=form.name, about=form.about.strip(), adds=ship_yaml(adds))


def _briefings(form: CampaignForm) -> dict[Kind, tuple[str, ...]]:
    written = {kind: getattr(form.briefings, kind.value) for kind in CHOSEN_KINDS} | {
        Kind.FINALE: [form.finale.briefing]
    }
    return {kind: tuple(each.strip() for each in texts if each.strip()) for kind, texts in written.items()}


def _stages(form: CampaignForm) -> Iterator[Stage]:
    for sector in form.sectors:
        for each in sector.battles:
            yield Stage(
                sector=sector.name,
                places=tuple(each.places),
                story=each.story.strip(),
                enemy=each.enemy,
                pay=each.pay,
                deploys=sector.deploys,
                rival=each.rival,
            )
    last = form.finale
    yield Stage(
        sector=form.sectors[-1].name,
        places=(last.name,),
        story=last.story.strip(),
        enemy=last.enemy,
        pay=0,
        deploys=last.deploys,
        rival="all",
    )


def _name_problems(form: CampaignForm) -> Iterator[Problem]:
    """Objectives and records know ships and officers by name."""
    player, enemy = form.player, form.enemy
    if player.name.casefold() == enemy.name.casefold():
        yield ("enemy", "name"), f"both sides are called '{enemy.name}'. Rename one."
    ships: list[Problem] = [(("player", "fleet", n, "name"), each.name) for n, each in enumerate(player.fleet)]
    ships.append((("enemy", "rival", "name"), enemy.rival.name))
    for place, names in (
        (("player", "ship_names"), player.ship_names),
        (("enemy", "ship_names"), enemy.ship_names),
        (("transport_names",), form.transport_names),
    ):
        ships += [((*place, n), name) for n, name in enumerate(names)]
    officers: list[Problem] = [
        (("player", "fleet", n, "officers", m, "name"), each.name)
        for n, ship in enumerate(player.fleet)
        for m, each in enumerate(ship.officers)
    ]
    officers += [(("player", "for_hire", n, "name"), each.name) for n, each in enumerate(player.for_hire)]
    yield from _repeats("ships", ships)
    yield from _repeats("officers", officers)
    yield from _repeats("sectors", [(("sectors", n, "name"), each.name) for n, each in enumerate(form.sectors)])
    yield from _repeats("kits", [(("player", "kits", n, "name"), each.name) for n, each in enumerate(player.kits)])


def _repeats(what: str, names: Iterable[Problem]) -> Iterator[Problem]:
    seen = set()
    for place, name in names:
        if slug(name) in seen:
            yield place, f"two {what} are called '{name}'. Rename one."
        seen.add(slug(name))


def _doubts(form: CampaignForm, campaign: Campaign) -> Iterator[Problem]:
    designs = [*(ship.design for ship in campaign.fleet), *campaign.for_sale]
    for number, kit in enumerate(campaign.kits):
        refusals = [each for each in (fitted(design, kit) for design in designs) if isinstance(each, FileError)]
        if len(refusals) == len(designs):
            cause = str(refusals[0]).splitlines()[0].split(": ", 1)[-1]
            yield ("player", "kits", number), f"it fits none of the player's designs. For the first: {cause}"
    ratings = [rating_of(design) for design in campaign.enemies]
    least, most = min(ratings) * GRADE_STRENGTH["green"], MOST_FOES * max(ratings) * GRADE_STRENGTH["veteran"]
    places: list[Place] = [
        ("sectors", n, "battles", m, "enemy")
        for n, sector in enumerate(form.sectors)
        for m in range(len(sector.battles))
    ]
    rival = strength(campaign.rival.ship)
    for place, stage in zip([*places, ("finale", "enemy")], campaign.stages, strict=True):
        if stage.rival != "none" and stage.enemy < rival:
            yield place, f"the rival alone has a strength of {rival:.0f}, so the enemy will be stronger than this."
        elif not least <= stage.enemy <= most + (rival if stage.rival == "all" else 0):
            yield place, f"the enemy's designs make fleets of only {least:.0f} to {most:.0f}. The nearest is used."

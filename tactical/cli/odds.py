"""`tactical odds`."""

from typing import Annotated, Any

import typer

from tactical import catalog, checks
from tactical.cli.options import AsJson, bad_usage, print_json
from tactical.hexes import Arc
from tactical.reading.words import slug, unknown
from tactical.report.shot_odds import if_it_hits, proving_ground
from tactical.report.wording import listed
from tactical.rules.modifiers import range_band
from tactical.ships.loading import load_ship


def odds(
    score: Annotated[int, typer.Option(min=1, max=100, help="The crew's score.")] = checks.CREW_SCORES["trained"],
    steps: Annotated[int, typer.Option(min=-100, max=100, help="Steps of penalty, or of bonus if negative.")] = 0,
    weapon: Annotated[str | None, typer.Option(metavar="ID", help="Fire one barrel of this weapon.")] = None,
    target: Annotated[str | None, typer.Option(metavar="SHIP", help="At this stock ship or ship file.")] = None,
    distance: Annotated[int | None, typer.Option("--range", min=0, help="From so many hexes ahead of it.")] = None,
    as_json: AsJson = False,
) -> None:
    """The exact odds of a check, or of one shot at a ship."""
    if weapon is not None and target is not None and distance is not None:
        found = _shot(score, steps, weapon, target, distance)
    elif (weapon, target, distance) == (None, None, None):
        found = _check(score, steps)
    else:
        raise bad_usage("--weapon", "a shot needs --weapon, --target and --range together.")
    if as_json:
        print_json(found)
        return
    if "modifiers" in found:
        print(f"{found['weapon']} at {found['target']}, range {distance}: {listed(found['modifiers'].items())}")
    print(f"Score {score}, {found['steps']:+} steps: d20{checks.situation_die_name(found['steps'])}")
    _print_chances({quality.value: found[quality.value] for quality in checks.Quality})
    if found.get("if_it_hits"):
        print("The worst that a hit does, where it first strikes:")
        _print_chances(found["if_it_hits"])


def _print_chances(chances: dict[str, float]) -> None:
    for name, chance in chances.items():
        print(f"  {name.replace('_', ' '):<17}{chance:>7.2%}")


def _check(score: int, steps: int) -> dict[str, Any]:
    return {"score": score, "steps": steps, **checks.odds(score, steps)._asdict()}


def _shot(score: int, steps: int, weapon_id: str, target: str, distance: int) -> dict[str, Any]:
    weapon = catalog.WEAPONS.get(slug(weapon_id))
    if weapon is None:
        raise bad_usage("--weapon", unknown("weapon", weapon_id, catalog.WEAPONS))
    if range_band(weapon, distance) is None:
        raise bad_usage("--range", f"out of range: the {weapon.name} reaches {weapon.ranges[-1]} hexes.")
    design = load_ship(target).legal_design()
    state, ship, modifiers = proving_ground(weapon, design, distance)
    modifiers += checks.named(("other", steps))
    to_hit = checks.odds(score, checks.total(modifiers))
    outcomes = weapon.punch and if_it_hits(state, ship, weapon.punch, to_hit, Arc.FORWARD)._asdict()
    shot = {
        "weapon": weapon.name,
        "target": design.name,
        "modifiers": dict(modifiers),
        "if_it_hits": outcomes,
    }
    return _check(score, checks.total(modifiers)) | shot

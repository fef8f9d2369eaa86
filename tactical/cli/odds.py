"""`tactical odds`."""

import sys
from typing import Annotated, Any

import typer

from tactical import catalog, checks
from tactical.catalog.rows import Weapon
from tactical.cli.options import AsJson, Damage, bad_usage, chosen_model, print_json, ship_for
from tactical.damage import DEFAULT_DAMAGE, resolver_of
from tactical.files.words import slug, unknown
from tactical.hexes import QUADRANTS, Arc
from tactical.report.shot_odds import if_it_hits, proving_ground
from tactical.report.wording import listed
from tactical.rules.fire.modifiers import gun_modifiers, missile_modifiers, range_band
from tactical.rules.fire.volleys import mode_steps
from tactical.rules.sight import Sight
from tactical.ships.design import Load

_TRAINED = checks.CREW_SCORES["trained"]


def odds(
    score: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="The crew's score.")] = _TRAINED,
    steps: Annotated[
        int, typer.Option(min=-100, max=100, metavar="N", help="Steps of penalty, or of bonus if negative.")
    ] = 0,
    weapon: Annotated[
        str | None, typer.Option(metavar="ID", help="One barrel of this weapon, or one missile with this warhead.")
    ] = None,
    target: Annotated[str | None, typer.Option(metavar="SHIP", help="At this ship, by id or path.")] = None,
    distance: Annotated[
        int | None, typer.Option("--range", min=0, metavar="N", help="From so many hexes ahead of it.")
    ] = None,
    damage: Damage = None,
    as_json: AsJson = False,
) -> None:
    """Print the exact odds of a check, or of one shot at a ship."""
    model = chosen_model(damage) or DEFAULT_DAMAGE
    if weapon is not None and target is not None and distance is not None:
        found = _shot(score, steps, weapon, target, distance, model)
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
    for quality in checks.Quality:
        print(f"  {quality.value:<10}{found[quality.value]:>7.2%}")
    if found.get("if_it_hits"):
        print(f"{'The worst it does where it strikes':<35} of shots   of hits")
        for name, chance in found["outcomes"].items():
            of_hits = f"{found['if_it_hits'][name]:>10.2%}" if name in found["if_it_hits"] else ""
            print(f"  {name.replace('_', ' '):<33}{chance:>9.2%}{of_hits}")


def _check(score: int, steps: int) -> dict[str, Any]:
    return {"score": score, "steps": steps, **checks.odds(score, steps)._asdict()}


def _shot(score: int, steps: int, weapon_id: str, target: str, distance: int, model: str) -> dict[str, Any]:
    """By one barrel of a weapon, or by a warhead on a medium missile with active radar, which add no steps."""
    found = ship_for(target)
    weapons, warheads = found.edition.of(catalog.WEAPONS), found.edition.of(catalog.WARHEADS)
    item = weapons.get(slug(weapon_id)) or warheads.get(slug(weapon_id))
    if item is None:
        raise bad_usage("--weapon", unknown("weapon or warhead", weapon_id, [*weapons, *warheads]))
    gun = item if isinstance(item, Weapon) else None
    if gun and range_band(gun, distance) is None:
        raise bad_usage("--range", f"out of range: the {gun.name} reaches {gun.ranges[-1]} hexes.")
    design = found.legal_design()
    for note in found.lost:
        print(f"warning: {note}", file=sys.stderr)
    state = proving_ground(design, model, gun)
    stand, ship = state.ships.values()
    if isinstance(item, Weapon):
        modifiers = gun_modifiers(state, stand, 0, ship, Sight(distance, QUADRANTS))
        mode = item.modes[0]  # single fire, unless the weapon has none
        modifiers += checks.named((mode.value, mode_steps(stand.design.mounts[0], mode, 1)[0][0][1]))
    else:
        plain = Load(
            propulsion=catalog.PROPULSION["missile-medium-pl7"],
            warhead=item,
            guidance=catalog.GUIDANCE["active-radar"],
            count=1,
        )
        modifiers = missile_modifiers(state, stand, plain, ship, speed=0)
    modifiers += checks.named(("other", steps))
    to_hit = checks.odds(score, checks.total(modifiers))
    outcomes = item.punch and if_it_hits(state, ship, item.punch, to_hit, Arc.FORWARD)
    per_hit = outcomes and {name: getattr(outcomes, name) for name in ("absorbed", *resolver_of(state).outcomes)}
    per_shot = per_hit and {"miss": to_hit.failure} | {
        name: chance * to_hit.success for name, chance in per_hit.items()
    }
    shot = {
        "weapon": item.name,
        "target": design.name,
        "modifiers": dict(modifiers),
        "if_it_hits": per_hit,
        "outcomes": per_shot,
    }
    return _check(score, checks.total(modifiers)) | shot


COMMANDS = {"odds": odds}

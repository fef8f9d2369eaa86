"""The generator's weapons and launchers as entries of ours."""

from collections import Counter

from tactical import catalog
from tactical.catalog import rows
from tactical.hexes import QUADRANTS, ZERO_ARCS
from tactical.ships.form import LARGEST_COUNT
from tactical.ships.warship.ledger import Ledger, Written
from tactical.ships.warship.ordnance import Round, evenly, launchers, round_of
from tactical.ships.warship.saved import Loaded, Row


def add_weapons(ledger: Ledger) -> None:
    for row, weapon in ledger.usable("weapons", ledger.saved.weapons, catalog.WEAPONS):
        mount = row.mount_type
        if mount not in catalog.MOUNTS:
            ledger.note(f"the mount '{mount}' is not in the catalog, and became a standard one.")
            mount = "standard"
        if row.barrels is None:
            ledger.note(f"'{row.gun_configuration}' is not 1 to 4 barrels, and became 1.")
        entry = {
            "mount": mount != "standard" and mount,
            "barrels": row.barrels != 1 and row.barrels,
            "arcs": _arcs(ledger, row),
            "rapid": row.battery.refitted,
            "concealed": row.concealed,
            "extra": row.extra_hp,
        }
        ledger.add("weapons", "wpn", row, weapon, [entry | magazine for magazine in _magazines(ledger, row, weapon)])


def _arcs(ledger: Ledger, row: Row) -> list[str]:
    """The generator's zero arc has four quarters, and ours two halves. Ahead or astern lies in both."""
    both = [half.value for half in ZERO_ARCS]
    arcs = [each for arc in row.arcs for each in (both if arc in ("zero-forward", "zero-aft") else [arc])]
    for arc in arcs:
        if arc not in (*QUADRANTS, *both):
            ledger.note(f"left out the arc '{arc}'.")
    halves = () if ledger.hull.ship_class is rows.ShipClass.SMALL else ZERO_ARCS
    return sorted(dict.fromkeys(arc for arc in arcs if arc in (*QUADRANTS, *halves)), key=lambda arc: arc in both)


def _magazines(ledger: Ledger, row: Row, weapon: rows.Weapon) -> list[Written]:
    """A gun here fires one kind of warhead, so a row's mounts take one kind each, the bulkiest first."""
    load: Counter[rows.Warhead] = Counter()
    for each in row.magazine_loadout:
        if each.quantity and (warhead := ledger.item(each.design_id, catalog.WARHEADS)):
            load[warhead] += each.quantity
    if not load or not weapon.default_warhead:
        if load:
            ledger.note(f"left out its warheads, as a {weapon.name} has no magazine.")
        elif weapon.default_warhead:
            ledger.note(f"the {weapon.name} has no warheads, and was filled with '{weapon.default_warhead}'.")
        return [{}] * row.quantity
    kinds = sorted(load, key=lambda warhead: -warhead.size * load[warhead])
    kept, mounts = kinds[: row.quantity], row.quantity
    magazines = [
        {"warhead": warhead.id, "rounds": min(rounds, LARGEST_COUNT)}
        for warhead, guns in zip(kept, evenly(mounts, len(kept)), strict=True)
        for rounds in evenly(load[warhead] * mounts, guns)
    ]
    if len(kinds) > 1:
        lost = "".join(f"; left out {load[each] * mounts} '{each.id}'" for each in kinds[len(kept) :])
        held = " or ".join(f"'{warhead.id}'" for warhead in kept)
        ledger.note(f"a gun fires one kind of warhead, so each {weapon.name} has only {held}{lost}.")
    return magazines


def add_launchers(ledger: Ledger) -> None:
    """A magazine's rounds go to a launcher that reloads in space, which here draws on the magazines itself."""
    found = [
        (ledger.where, row, launcher, _load(ledger, row.loadout))
        for row, launcher in ledger.usable("launchSystems", ledger.saved.launch_systems, catalog.LAUNCHERS)
    ]
    for number, magazine in enumerate(ledger.saved.hangar_misc, 1):
        ledger.where = f"hangarMisc[{number}]"
        for kind, count in _load(ledger, magazine.ordnance_loadout).items():
            able = [load for *_, each, load in found if each.reload_in_space and kind.propulsion.kind in each.carries]
            if able:
                load = max(able, key=lambda load: kind in load)
                load[kind] = min(load[kind] + count, LARGEST_COUNT)
            else:
                spare = f"{count} spare '{kind.warhead}' {kind.propulsion.kind}s"
                ledger.note(f"left out {spare}: no launcher reloads them in space, and craft rearm without limit.")
    for ledger.where, row, launcher, load in found:
        entries = launchers(launcher, row.quantity, row.expansion, load)
        ledger.add("launchers", "launch", row, launcher, entries)


def _load(ledger: Ledger, loadout: list[Loaded]) -> Counter[Round]:
    load: Counter[Round] = Counter()
    for each in loadout:
        if isinstance(parts := round_of(ledger.saved, each.design_id), str):
            ledger.note(f"left out {each.quantity} of {parts}.")
        elif each.quantity:
            load[parts] = min(load[parts] + each.quantity, LARGEST_COUNT)
    return load

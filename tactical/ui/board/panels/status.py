"""The words under a ship's name, for whatever is out of the ordinary about it."""

from tactical.battle.ship import Ship, Trouble
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.report.wording import counted
from tactical.rules.defenses import network
from tactical.rules.movement.cables import far_ends, in_contact
from tactical.rules.movement.tractors import is_hauling, is_held
from tactical.rules.ordnance.flight_paths import is_a_threat
from tactical.rules.special_orders.starfall import STARFALL_ROUNDS
from tactical.ui.board.panels.losses import has_shield, trouble_words
from tactical.ui.look.text import Part


def conditions(state: State, ship: Ship) -> list[Part]:
    condition = condition_of(ship)
    if not ship.active:
        return [(ship.status.upper(), "bad")]
    inbound = sum(salvo.count for salvo in network.inbound(state, ship) if is_a_threat(state, salvo))
    locks = sum(lock.target == ship.id for lock in state.locks)
    aboard, fight = sum(wing.craft for wing in state.docked_on(ship.id)), ship.crew.boarding
    cabled = far_ends(state.cables, ship.id)
    beside = [other.id for other in state.in_action() if other.at == ship.at and other.id != ship.id]
    helmless = ship.design.acceleration and (not condition.steers or ship.damage.helm_lost_in >= state.round)
    off_duty = [record.officer.post for record in ship.crew.officers if not record.fit]
    flags = [
        (ship.defenses.cloud, f"≈ network {ship.defenses.cloud}", "network"),
        (inbound, f"«{inbound} inbound", "warning"),
        (locks, f"~ {'held by ' if is_held(state, ship) else ''}{counted(locks, 'lock')}", "tractor"),
        (is_hauling(state, ship), "~ hauling", "tractor"),
        (has_shield(ship) and not condition.guard(Trait.ABLATIVE), "shield down", "bad"),
        (ship.expendables.chaff_until >= state.round, "chaff", "network"),
        (ship.expendables.decoy, "decoy", "network"),
        (ship.expendables.remote, "remotes", "network"),
        (ship.this_round.jink, f"jink +{ship.this_round.jink}", "good"),
        (ship.power_settings.silent, "silent", "dim"),
        (ship.power.short, "power short", "warning"),
        (ship.compartments.breached, f"{len(ship.compartments.breached)} breached", "bad"),
        (condition.lameness, "engine lost", "warning"),
        (off_duty, f"{off_duty[0] if len(off_duty) == 1 else counted(len(off_duty), 'officer')} off duty", "warning"),
        (ship.crew.inhibited, f"inhibited -{ship.crew.inhibited}", "bad"),
        (ship.trouble is not Trouble.NONE, trouble_words(ship), "warning"),
        (ship.crew.fleeing, "fleeing", "bad"),
        (cabled, f"~ {'in contact with' if in_contact(state, ship.id) else 'cabled to'} {' '.join(cabled)}", "tractor"),
        (ship.berth.landed, "landed", "text"),
        (ship.troops, f"{ship.troops} troops", "text"),
        (aboard, f"{aboard} craft aboard", "text"),
        (fight and fight.boarders, f"boarders {fight.boarders:.0f} v {fight.defence:.0f}" if fight else "", "bad"),
        (
            ship.last_resorts.starfall_ordered_in is not None,
            f"starfall {ship.last_resorts.starfall_rounds}/{STARFALL_ROUNDS}",
            "good",
        ),
        (ship.last_resorts.destructs_in is not None, f"explodes in round {ship.last_resorts.destructs_in}", "bad"),
        (len(beside) > 1, f"here too: {' '.join(beside[:8])}" + (" …" if len(beside) > 8 else ""), "text"),
        (not condition.powered, "no power", "bad"),
        (condition.powered and helmless, "no helm", "bad"),
    ]
    return [(text, style) for shown, text, style in flags if shown]

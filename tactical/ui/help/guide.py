"""Topics that are words and keys alone: the phases, the keys that always work, and the map."""

from tactical.rules.flights import FLIGHT
from tactical.rules.movement.courses import PIVOT_SPEED
from tactical.ui.help.topic import Topic

_COMMIT = ("{commit}", "give these orders, and go on")

ROUND = Topic(
    "round",
    "The round",
    "Each round, ships move, fire, launch and repair. Each step opens with suggested orders, unless you turn "
    "them off in the settings. Nothing happens until you commit them with {commit}. "
    "A step with nothing to decide passes by itself. "
    "The side with the edge acts second. The battle saves itself after every order.",
)
PHASES = (
    Topic(
        "Power",
        "Power phase",
        "Power is shared out by itself, down the list. You are asked only when something new runs short, or there is "
        "a screen to choose, or whether to run active sensors. What is left for the engines caps acceleration.",
        keys=(
            ("{up} {down}", "choose a row"),
            ("{left} {right}", "switch a defense or the active sensors, or move a draw up or down the list"),
            ("{power}", "in any other step: stop at the next power phase"),
            _COMMIT,
        ),
    ),
    Topic(
        "Move",
        "Move phase",
        "Pick a speed and plot a course that ends with the enemy in your arcs. (A) shows where it ends, and the "
        "shading where a gun would then reach. Points that you leave are flown straight on. Heavy ships move first.",
        keys=(
            _COMMIT,
            ("{suggest}", "the next plan; or click one"),
            ("{more} {less}", "speed"),
            ("{up} {left} {right}", f"plot a hex ahead, or a turn (a pivot up to speed {PIVOT_SPEED})"),
            ("{down}", "take a step back"),
            ("{roll} {loop}", "roll or loop: then {left} {right} to choose, and {accept}"),
            ("click ○", "route there; again for another heading"),
            ("{hold}", "hold course and speed, which keeps a network"),
            ("{check}", "jink to be harder to hit, push for more maneuvers, or feint for the edge"),
            ("{sling}", "on or next to a planet, a free turn toward it"),
            ("{half} {facing}", "in an enemy's hex, which side to lie on and which guns to face"),
            ("{shake_off}", "fight a tractor, or submit"),
        ),
    ),
    Topic(
        "Fire",
        "Fire phase",
        "Give each mount a target. Both sides fire before any damage lands. Beams fire first, then torpedoes and "
        "tractors, and then missiles that have arrived attack. A target that you set by hand stands while it is legal.",
        keys=(
            _COMMIT,
            ("{up} {down}", "mount"),
            ("{left} {right}", "target, hold fire, or release a tractor lock; or click an enemy"),
            ("{mode}", "mode: one (single), brst (burst), auto, swp (autofire across a hex), batt (battery)"),
            ("{hold}", "hold fire, or fire again"),
            ("{less} {more}", "fire fewer barrels, or more"),
            (
                "{all_on_one} {fleet_on_one}",
                "then a ship's mark: aim all that bears, on this ship or in the whole fleet",
            ),
        ),
    ),
    Topic(
        "Launch",
        "Launch phase",
        "Send missiles, or lay mines. Missiles need no arc, fly from next round, and attack in the round that they "
        "arrive. After both sides' launches, a ship may answer with its defense network, chaff, a decoy, a probe or "
        "counter-missiles.",
        keys=(
            _COMMIT,
            ("{up} {down}", "row"),
            ("{left} {right}", "its target, the hex for a pattern of mines, or whether to deploy"),
            ("{more} {less}", f"how many ({FLIGHT} make a flight), or where a pattern's dummy goes"),
            ("{hold}", "hold"),
            ("{all_on_one} {fleet_on_one}", "then a ship's mark: aim every launcher, on this ship or in the fleet"),
        ),
    ),
    Topic(
        "Repair",
        "Repair phase",
        "Each crew works on a damaged system, or seals a breach. You are asked only when there is a choice.",
        keys=(_COMMIT, ("{up} {down}", "what to mend or seal first")),
    ),
    Topic(
        "Special",
        "Special orders",
        "Carriers launch and recover craft, squadrons join and split, and ships board, ram, land, make starfall or "
        "blow themselves up. The step opens by itself when there is a pressing choice.",
        keys=(
            _COMMIT,
            ("{up} {down}", "choose an order"),
            ("{left} {right}", "give or withhold it"),
            ("{more} {less}", "its number"),
            ("{power}", "in any earlier step: open it this round"),
        ),
    ),
)
KEYS = Topic(
    "keys",
    "Keys and mouse",
    "These work in every step. The keys in the bottom bar can be clicked, and {settings} remaps them.",
    keys=(
        ("{commit}", "commit the step, for all ships"),
        ("{accept}", "accept this ship, and go to the next"),
        ("{next_ship}", "change ship"),
        ("{suggest} {undo}", "next suggestion; undo"),
        ("{zoom_in} {zoom_out}", "zoom in or out; or turn the wheel"),
        ("{centre}", "centre, and zoom by itself again; drag to pan"),
        ("{cursor}", "hex cursor"),
        ("{arcs}", "shade another mount's arcs"),
        ("{danger}", "shade the map by the harm that this ship would take"),
        ("{study}", "study the next enemy: its arcs, and where it can get to"),
        ("{sheet}", "ship sheets"),
        ("{log}", "the log, with every die"),
        ("{reference}", "the equipment reference"),
        ("{run_on}", "commit, and let the captains fly on until there is contact"),
        ("{hand_over}", "hand this ship to its captain"),
        ("{power}", "ask everything up to the next power phase; standing orders answer routine steps"),
        ("{stop_always}", "stop at every phase"),
        ("Esc", "the menu: withdraw, concede, restart, or take back command"),
        ("{settings}", "settings"),
        ("{help}", "this help; a click on a number explains it"),
        ("{quit}", "save and quit"),
    ),
)
REPLAY = Topic(
    "replay",
    "Replays",
    "A saved battle, as it was played. Click its timeline: ◆ is a first or an arrival, ! a blow, and ✕ a ship lost.",
    keys=(
        ("{commit}", "play or pause"),
        ("{step_back} {step_on}", "back or on by an event"),
        ("{round_back} {round_on}", "by a round"),
        ("{p} {n}", "to the last or the next key moment"),
        ("{home} {end}", "to either end"),
        ("{more} {less}", "pace"),
        ("{viewpoint}", "whose view: all, or either side's"),
        ("{t}", "take command from here, in a new battle"),
        ("{r}", "the after-action report"),
        ("{h}", "share it, as a web page"),
        ("{w}", "the review: who was winning, and why"),
    ),
)
MAP = Topic("map", "The map", "A hex is 1,000 km, and a round 30 seconds.")

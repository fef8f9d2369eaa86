"""The people that a random ship carries, and the damage that it begins with, as a scenario's entry has them."""

from tactical.rules.fire.mounts import supply_of
from tactical.scenarios.conditions import HEALTH_KEYS, load_names
from tactical.scenarios.part_names import system_names
from tactical.ships.muster import servable
from tactical.ships.officers import Post


def random_officers(random, design):
    """Half of all ships carry a few, at any post and anywhere aboard."""
    open_posts = [post for post in Post if post not in (Post.GUNNER, Post.SENSORS) or servable(post, design)]
    posts = random.choices(open_posts, k=random.choice([0, 0, 0, 1, 4, 8]))
    return [
        {
            "name": f"Officer {number}",
            "post": post.value,
            "skill": random.randint(8, 20),
            "compartment": random.choice(design.compartments).name,
            "serves": random.choice(servable(post, design) or [None]),
            "strapped_in": random.random() < 0.5,
        }
        for number, post in enumerate(posts)
    ]


def random_condition(random, survey, entry):
    """It may be more than the ship could begin a battle with."""
    design = survey.design
    if entry["count"] > 1:
        return {"ordnance": _ordnance(random, design)}

    def some(things, most):
        return random.sample(things, random.randint(0, min(most, len(things))))

    rooms, hull = [each.name for each in design.compartments], design.hull
    condition = {key: [] for key in HEALTH_KEYS}
    for system in some(system_names(design), 5):
        condition[random.choice(list(HEALTH_KEYS))].append(system)
    if random.random() < 0.3:
        condition["tracks"] = {track: random.randint(0, getattr(hull, track)) for track in ("stun", "wound")}
    return condition | {
        "wrecked": some(rooms, len(rooms) // 5),
        "breached": some(rooms, 2),
        "crew": {"hurt": random.randint(0, hull.crew // 6), "dead": random.randint(0, hull.crew // 6)},
        "troops_lost": random.randint(0, design.troops),
        "officers": [
            {"name": each["name"], "stun": random.randint(0, 8), "wound": random.randint(0, 8)}
            for each in some(entry["officers"], 2)
        ],
        "ordnance": _ordnance(random, design),
        "craft": [{"name": craft.name, "left": random.randint(0, count)} for craft, count in survey.craft],
        "charge": random.randint(0, 2) if any(each.item.id == "capacitor" for each in design.systems) else 0,
    }


def _ordnance(random, design):
    names = system_names(design)
    loads = [
        {"system": names[launcher], "load": name, "left": random.randint(0, load.count)}
        for (launcher, load), name in zip(design.loads, load_names(design), strict=True)
    ]
    magazines = {gun: supply_of(mount) for gun, mount in design.mounts.items()}
    return loads + [{"system": names[gun], "left": random.randint(0, full)} for gun, full in magazines.items() if full]

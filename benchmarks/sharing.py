"""The size of a battle's web page, and the time that it takes to write: `python -m benchmarks.sharing`."""

import random
from pathlib import Path
from statistics import median
from time import process_time

import typer

from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.roster import warships
from tactical.lab.simulate import play_out
from tactical.lab.skirmish import ERAS, Skirmish
from tactical.saves.exports import Audience
from tactical.saves.loading import Save
from tactical.saves.save_format import VERSION, Header
from tactical.ui.web_page.page import web_page

FIRST_SEED = 1000


def three_a_side(seed: int) -> Save:
    """Between any stock warships of one era, carriers and dreadnoughts too."""
    chance = random.Random(seed)
    ships = warships(chance.choice(list(ERAS)))
    fleets = tuple(chance.choices(ships, k=3)), tuple(chance.choices(ships, k=3))
    header = Header(players=("captain", "captain"), seed=seed, setup=Skirmish(fleets, seed, "compartments").setup())
    battle, entries = Battle(State.opening(header.setup), SeededDice(seed)), []
    battle.subscribe(entries.append)
    play_out(battle, header.players)
    return Save(Path("battle.jsonl"), header, tuple(entries), battle.state, None, VERSION)


def main(battles: int = 30) -> None:
    """The review is left out: it adds a few kB."""
    sizes, seconds = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + battles):
        save, began = three_a_side(seed), process_time()
        sizes.append(len(web_page(save, Audience(None)).encode()) / 1000)
        seconds.append(process_time() - began)
        print(f"seed {seed}: {save.state.round} rounds, {len(save.records)} events, {sizes[-1]:.0f} kB")
    print(f"median {median(sizes):.0f} kB in {median(seconds):.2f} s; most {max(sizes):.0f} kB, {max(seconds):.2f} s")


if __name__ == "__main__":
    typer.run(main)

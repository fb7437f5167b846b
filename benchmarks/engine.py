"""Figures that need no window."""

import random
import time
import tomllib
from collections.abc import Iterator
from itertools import cycle
from statistics import mean, median

from benchmarks.figure import Figure, in_turns, milliseconds
from benchmarks.games import MONS, Games
from turncard import Session, load_scenario, parse_scenario
from turncard.cards.analysis.simulation.player import Policy, play_games


def simulated_draw(games: Games) -> Iterator[Figure]:
    scenario, items = load_scenario(MONS), list(range(40))
    batches = cycle(range(first, first + 4) for first in range(0, 20, 4))

    def draw() -> float:
        start = time.perf_counter()
        draws = play_games(scenario, Policy(), 1, next(batches), 20)["draws", ""].y
        return (time.perf_counter() - start) / draws

    def shuffle() -> float:
        start = time.perf_counter()
        for _ in range(5_000):
            random.shuffle(items)
        return (time.perf_counter() - start) / 5_000

    # Many short rounds, and their mean: a shared machine's speed changes within a second.
    ours, bare = in_turns(100, draw, shuffle)
    name = "One simulated draw with its policy, against `random.shuffle` of 40"
    yield Figure(name, 1e6 * mean(ours), 1e6 * mean(bare), "µs", 6, 4)


def scale(games: Games) -> Iterator[Figure]:
    def cost(times: int) -> float:
        data = tomllib.loads(MONS.read_text(encoding="utf-8"))
        for nation in data["nations"]:
            for key in ("leaders", "units"):
                nation[key] += [
                    e | {"id": f"{e['id']}-x{n}"} for n in range(times - 1) for e in nation[key]
                ]

        def play() -> None:
            with Session.create(parse_scenario(data), seed=1) as session:
                for _ in range(200):
                    session.execute({"do": "draw"})
                    session.view()
                list(session.log())

        return milliseconds(play)

    large, usual = in_turns(5, lambda: cost(10), lambda: cost(1))
    yield Figure(
        "Reading, 200 draws and the log, with ten times the forces",
        median(large),
        median(usual),
        "ms",
        10,
    )

"""Figures that need no window."""

import random
import tomllib
from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure, in_turns, milliseconds
from benchmarks.games import MONS, Games
from turncard import Session, load_scenario, parse_scenario
from turncard.cards.analysis.simulation.player import Policy, play_games


def simulated_draw(games: Games) -> Iterator[Figure]:
    scenario, items = load_scenario(MONS), list(range(40))

    def play() -> int:
        return play_games(scenario, Policy(), 1, range(20), 20)["draws", ""].y

    def shuffle() -> None:
        for _ in range(10_000):
            random.shuffle(items)

    draws = play()
    ours, bare = in_turns(
        9, lambda: milliseconds(play) / draws, lambda: milliseconds(shuffle) / 10_000
    )
    name = "One simulated draw with its policy, against `random.shuffle` of 40"
    yield Figure(name, 1000 * median(ours), 1000 * median(bare), "µs", 6, 4)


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

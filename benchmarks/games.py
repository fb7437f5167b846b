"""The games that the benchmarks open."""

import shutil
from functools import cache
from itertools import count
from pathlib import Path

from turncard import Session, load_scenario

MONS = Path(__file__).parent.parent / "tests" / "data" / "mons.toml"


class Games:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._numbers = count()

    def of(self, steps: int) -> Path:
        """A fresh file of Mons after so many draws."""
        path = self.folder / f"{next(self._numbers)}.turncard"
        return shutil.copy(_played(self.folder, steps), path)


@cache
def _played(folder: Path, steps: int) -> Path:
    with Session.create(load_scenario(MONS), seed=1) as session:
        for _ in range(steps):
            session.execute({"do": "draw"})
        session.save_as(path := folder / f"mons-{steps}.turncard")
    return path

"""Kills Turncard at random moments, and checks that no acknowledged step is lost.

    python -m benchmarks.crashes [KILLS]

A child plays a seeded script and reports each step once it is acknowledged. After the kill, the
game on disk must be exactly the script up to the last report, or one step further.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from turncard import Session, TurncardError, load_scenario
from turncard.storage import migrations

ROOT = Path(__file__).parent.parent
SCENARIO = ROOT / "tests" / "data" / "mons.toml"
ACTIVITIES = ("draw", "undo", "save-as", "migrate")


@dataclass(frozen=True)
class Outcome:
    acknowledged: int
    mid_write: bool
    """Whether the kill left a journal or a scratch file, and so fell inside a write."""
    fault: str | None


def script(activity: str, seed: int) -> Iterator[dict[str, str]]:
    random = Random(seed)
    while True:
        yield from [{"do": "draw"}] * 3
        if activity == "undo":
            yield from [{"do": "undo"}] * 2
            yield random.choice([{"do": "redo"}, {"do": "dice"}])


def endless_formats(latest: int) -> tuple[object, ...]:
    """Patches that pretend that there are so many formats, each with a migration that writes."""
    steps = {n: lambda db, n=n: db.execute(f"CREATE TABLE since_{n} (x)") for n in range(1, latest)}
    return patch.object(migrations, "GAME_FORMAT", latest), patch.dict(migrations.GAME, steps)


def child(folder: Path, activity: str, seed: int) -> None:
    session = Session.create(load_scenario(SCENARIO), folder / "0.turncard", seed)
    for count, command in enumerate(script(activity, seed), 1):
        session.execute(command)
        print(count, flush=True)
        if activity == "save-as":
            session.save_as(folder / f"{count}.turncard")
        elif activity == "migrate":
            session.close()
            for each in endless_formats(count + 1):
                each.start()
            session = Session.open(folder / "0.turncard")


def crash_once(folder: Path, activity: str, seed: int) -> Outcome:
    arguments = [sys.executable, "-m", "benchmarks.crashes", str(folder), activity, str(seed)]
    with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE) as process:
        first = process.stdout.readline()
        time.sleep(Random(seed).random() * 0.15)
        died_alone = process.poll() is not None
        process.kill()
        acknowledged = (first + process.stdout.read()).count(b"\n")
    mid_write = any(path.name.endswith(("-journal", ".tmp")) for path in folder.iterdir())
    fault = (
        "the child died by itself" if died_alone else _fault(folder, activity, seed, acknowledged)
    )
    return Outcome(acknowledged, mid_write, fault)


def _fault(folder: Path, activity: str, seed: int, acknowledged: int) -> str | None:
    def standing(session: Session) -> object:
        return session.state, session.steps_taken, session.steps_undone

    with Session.create(load_scenario(SCENARIO), seed=seed) as model:
        stands = []
        for command in islice(script(activity, seed), acknowledged + 1):
            model.execute(command)
            stands.append(standing(model))
    newest = max(folder.glob("*.turncard"), key=lambda path: int(path.stem))
    formats, steps = endless_formats(acknowledged + 2 if activity == "migrate" else 1)
    try:
        with formats, steps, Session.open(newest) as session:
            return None if standing(session) in stands[-2:] else "a step was lost"
    except TurncardError as error:
        return str(error)


def main(kills: int) -> int:
    tally: Counter[str] = Counter()
    for seed in range(kills):
        activity = ACTIVITIES[seed % len(ACTIVITIES)]
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TURNCARD_HOME"] = str(Path(folder, "home"))
            outcome = crash_once(Path(folder), activity, seed)
        if outcome.fault:
            print(f"Seed {seed}, {activity}: {outcome.fault}")
        tally.update(
            {
                f"kills during {activity}": 1,
                "kills inside a write": outcome.mid_write,
                "steps acknowledged": outcome.acknowledged,
                "games lost or harmed": bool(outcome.fault),
            }
        )
    for name, count in sorted(tally.items()):
        print(f"{name}: {int(count)}")
    return bool(tally["games lost or harmed"])


if __name__ == "__main__":
    if len(sys.argv) == 4:
        child(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000))

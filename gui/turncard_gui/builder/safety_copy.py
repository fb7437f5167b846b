"""One window's unsaved scenario, kept in the data folder against a crash."""

import itertools
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from turncard import NotSaved, parse_scenario
from turncard.core.errors import GameInUse
from turncard.scenarios import Scenario
from turncard.storage.files import write_bytes
from turncard.storage.folders import data_folder, free_path
from turncard.storage.lock import Lock
from turncard.storage.scenario_file import fingerprint
from turncard_gui.settings import draft_files

Typed = dict[str, dict[str, str]]
"""Text that was refused and is still to be mended: by the part that it is for, then by key."""


@dataclass(frozen=True, slots=True)
class Source:
    """The file that a draft came from, as it was then."""

    path: Path | None = None
    text: str = ""
    """Without its pictures. Saving keeps its comments."""
    fingerprint: str = ""


@dataclass(frozen=True, slots=True)
class Work:
    scenario: Scenario
    source: Source
    typed: Typed


class SafetyCopy:
    """Each window locks a file of its own. One that nobody has locked was left behind."""

    def __init__(self, path: Path) -> None:
        """Raises GameInUse if another window has that file."""
        self._path, self._lock = path, Lock(path)

    @classmethod
    def new(cls) -> "SafetyCopy":
        with suppress(OSError):  # Locking will say why.
            data_folder().mkdir(parents=True, exist_ok=True)
        numbers = itertools.count(1)
        while True:
            path = data_folder() / f"draft-{next(numbers)}.json"
            if not path.exists():
                with suppress(GameInUse):
                    return cls(path)

    @classmethod
    def left_behind(cls) -> list["SafetyCopy"]:
        """Newest first. The caller must release each."""
        found = []
        for path in draft_files():
            with suppress(NotSaved):
                found.append(cls(path))
        return found

    def write(self, work: Work) -> None:
        source = work.source
        kept = {
            "scenario": work.scenario.model_dump(mode="json"),
            "path": source.path and str(source.path),
            "text": source.text,
            "fingerprint": source.fingerprint,
            "typed": work.typed,
        }
        write_bytes(self._path, json.dumps(kept).encode())

    def read(self) -> Work | None:
        """A file that makes no sense is moved out of the way, but kept."""
        try:
            kept = json.loads(self._path.read_bytes())
            text = str(kept["text"])
            source = Source(
                Path(kept["path"]) if kept["path"] else None,
                text,
                str(kept.get("fingerprint") or fingerprint(text)),
            )
            typed = {part: dict(texts) for part, texts in kept.get("typed", {}).items()}
            return Work(parse_scenario(kept["scenario"]), source, typed)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            with suppress(OSError):
                self._path.rename(free_path(self._path.parent, self._path.stem, ".unreadable"))
        except OSError:
            pass
        return None

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def release(self) -> None:
        self._lock.release()

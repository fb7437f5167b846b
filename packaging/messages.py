"""Finds every message that Turncard can show, and brings the catalogues up to date with them.

.venv/bin/python packaging/messages.py
"""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from turncard.storage.bundled import reworded
from turncard_assets import LOCALE, SCENARIOS

ROOT = Path(__file__).resolve().parent.parent
MessageId = str | tuple[str, str]


def messages() -> Iterator[MessageId]:
    for source in sorted([*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")]):
        yield from _marked(source.read_text(encoding="utf-8"))
    for file in sorted(SCENARIOS.iterdir()):  # Packs carry their own translations.
        found: list[str] = []
        reworded(tomllib.loads(file.read_text(encoding="utf-8")), found.append)
        yield from found


def _marked(source: str) -> Iterator[MessageId]:
    """Babel's own extractor misses the calls that stand inside f-strings."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("_" | "msg"), [ast.Constant(message), *_rest]):
                yield message
            case ast.Call(ast.Name("nmsg"), [ast.Constant(one), ast.Constant(many), *_rest]):
                yield one, many


def update(path: Path) -> None:
    template = Catalog()
    for message in messages():
        template.add(message)
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(
            file, catalogue, width=100, no_location=True, sort_output=True, ignore_obsolete=True
        )
    print(
        path.name,
        sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue),
        "to translate",
    )


if __name__ == "__main__":
    for each in LOCALE.glob("*.po"):
        update(each)

"""The build hook that turns each .po catalogue into the .mo file that gettext reads."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root, "assets/turncard_assets/locale").glob("*.po"):
            folder = source.with_suffix("") / "LC_MESSAGES"
            folder.mkdir(parents=True, exist_ok=True)
            with source.open("rb") as po, (folder / "turncard.mo").open("wb") as mo:
                write_mo(mo, read_po(po))

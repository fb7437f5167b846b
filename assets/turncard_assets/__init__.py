"""Turncard's data: rule packs, scenarios, art, templates, the phone page and translations."""

from pathlib import Path

ROOT = Path(__file__).parent
PACKS = ROOT / "packs"
SCENARIOS = ROOT / "scenarios"
ART = ROOT / "art"
PORTRAITS = ROOT / "portraits"
EMBLEMS = ROOT / "emblems"
ICONS = ROOT / "icons"
TEMPLATES = ROOT / "templates"
WORDS = ROOT / "words"
WEB = ROOT / "web"
LOCALE = ROOT / "locale"
# A wheel carries the manual inside this package; a checkout has it at the top.
MANUAL = ROOT / "manual" if (ROOT / "manual").is_dir() else ROOT.parent.parent / "docs"


def names(folder: Path) -> tuple[str, ...]:
    """The names of the files in one of the folders above, without their endings."""
    return tuple(sorted(path.stem for path in folder.iterdir()))

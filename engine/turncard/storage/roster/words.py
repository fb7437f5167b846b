"""The words that a roster may use, in English and Russian, and the numbers."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from turncard.cards.setup.pack import Pack
from turncard.cards.setup.vocabulary import Trait, UnitType
from turncard.core.text import Phrase


@lru_cache(maxsize=4096)
def plain(cell: str) -> str:
    """A cell with its case, spacing and punctuation evened out."""
    folded = unicodedata.normalize("NFKC", cell).casefold().replace("ё", "е")
    return " ".join(re.findall(r"[^\W_]+", folded))


def _vocabulary(**meanings: str) -> dict[str, str]:
    return {
        plain(word): meaning
        for meaning, words in meanings.items()
        for word in (meaning, *words.split(","))
    }


# For each field, its headers from the surest down: a sure one wins over a loose one.
ARMY_HEADERS = {
    "nation": (
        "nation, нация",
        "nationality, country, army, страна, армия, национальность, государство",
        "side, force, faction, сторона",
    ),
    "name": (
        "name, имя",
        "название, наименование, фамилия, фио, unit name, leader name",
        "unit, подразделение",
    ),
    "type": (
        "type, тип",
        "kind, unit type, troop type, вид, род войск",
        "class, category, role, класс, категория, роль",
    ),
    "status": ("status, статус", "level, leader status, уровень, статус лидера"),
    "traits": (
        "traits, особенности",
        "trait, quality, qualities, special, attributes, особенность, свойства, качество, черты",
    ),
    "hidden": (
        "hidden, скрыт",
        "hidden at the start, concealed, скрыта, скрыто, скрыты, скрытый, скрытая, скрытые",
    ),
    "player": ("player, игрок",),
    "leader": ("leader, лидер", "commander, command, under, led by, командир"),
}
FLEET_HEADERS = {
    "side": ("side, сторона", "navy, fleet, nation, country, флот, нация, страна"),
    "squadron": ("squadron, отряд", "division, flotilla, эскадра, дивизия, дивизион, соединение"),
    "ship": ("ship, корабль", "vessel, ship name, судно, название корабля", "name, имя, название"),
    "rating": (
        "rating, командование",
        "command, command rating, command modifier, рейтинг, рейтинг командования",
        "modifier, модификатор",
    ),
}

_LEADER = "leaders, big man, officer, nco, commander, лидер, лидеры, командир, офицер"


def types_in(pack: Pack) -> dict[str, str]:
    """Each word that a roster may use for a Leader or for one of a pack's types, with its id."""
    own = _names(pack.say(pack.words.leader)) if pack.words.leader else []
    leaders = _vocabulary(leader=", ".join([_LEADER, *own]))
    return leaders | _nouns(pack, pack.types.values())


def traits_in(pack: Pack) -> dict[str, str]:
    return _nouns(pack, [*pack.traits_of("unit").values(), *pack.traits_of("nation").values()])


def _nouns(pack: Pack, nouns: Iterable[UnitType | Trait]) -> dict[str, str]:
    return {
        plain(word): each.id
        for each in nouns
        for word in (each.id, *_names(pack.noun(each)), *each.also)
    }


def _names(name: Phrase) -> list[str]:
    return [name.words, *dict(name.translations).values()]


FLAGS = _vocabulary(
    yes="y, true, 1, 1 0, x, hidden, да, д, истина, х, скрыт, скрыта, скрыто, скрыты",
    no="n, false, 0, 0 0, visible, нет, н, ложь",
)
TICKS = frozenset("+✓✔☑")
NOTHING = frozenset(["", "-", "–", "—", "−", "n/a", "none", "нет"])

DITTO = frozenset(["", "-", "–", "—", '"', "〃", "ditto", "то же"])
TOTALS = frozenset(["total", "totals", "итого", "всего"])

_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}


def whole_number(cell: str) -> int | None:
    """2, +2, −1, 2.0 or 2,0; with Excel's apostrophe before it, or without."""
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", cell)).replace(" ", "").lstrip("'")
    found = re.fullmatch(r"([+-]?[0-9]{1,6})(?:[.,]0{0,2})?", text)
    return int(found[1]) if found else None


def status(cell: str) -> int | None:
    number = whole_number(cell)
    return _ROMAN.get(plain(cell).replace("і", "i")) if number is None else number
